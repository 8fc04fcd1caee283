// Saves the orders as CSV, but only a whole file: one that broke off would pass for a smaller sale.
import { get, path } from "../api.js";
import { h } from "../dom.js";
import { explain, t } from "../language.js";
import { button, card, note, toast } from "../widgets.js";

const PATIENCE_SECONDS = 1800;
const SAVING_MILLIS = 60_000;

async function download(sale, raw) {
  const options = { read: "blob", seconds: PATIENCE_SECONDS };
  const file = await get(path`/sales/${sale.id}/orders.csv`, { raw }, options).catch((problem) => {
    throw new Error(`${t("exportFailed")} ${explain(problem)}`);
  });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `${sale.id}-orders${raw ? "-raw" : ""}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLIS);
  toast(t("exported"));
}

export function exportCard(sale) {
  const safe = button({ id: "export", class: "primary" }, t("exportCsv"), () => download(sale, false));
  const raw = button({}, t("exportRaw"), () => download(sale, true));
  return card(t("export"), note(t("exportHint")), h("div.actions", {}, safe, raw));
}
