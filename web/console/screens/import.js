// Makes sales from a spreadsheet: first a preview or the bad cells, then all of them at once.
import { serverNow, session, upload } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h } from "../dom.js";
import { copyOf, fileField } from "../file-field.js";
import { field, form } from "../form.js";
import { explain, t } from "../language.js";
import { money } from "../money.js";
import { go, goFromHere } from "../navigation.js";
import { count, NONE } from "../numbers.js";
import { pagedTable, table } from "../table.js";
import { dateTime, zone as shownZone } from "../time.js";
import { badge, button, card, failure, heading, note, toast } from "../widgets.js";

const EXAMPLE = `id,title,price,currency,startsAt,endsAt,item,stock
lamp,Desk lamp,19.90,EUR,2030-11-21 10:00,2030-11-21 12:00,,500
runner,Trail runner,89.50,EUR,2030-11-23 18:00,2030-11-23 20:00,42,30
runner,,,,,,42.5,25`;

const ERROR_COLUMNS = [
  ["line", (error) => String(error.line), "number"],
  ["listColumn", (error) => error.column ?? NONE],
  ["cell", (error) => error.value || NONE],
  ["mistake", explain, "wide"],
];

const badCells = ({ errors, moreErrors }) =>
  card(
    t("badCells"),
    failure(t(moreErrors ? "moreBadCells" : "someBadCells", { count: errors.length })),
    table(ERROR_COLUMNS, errors),
  );

function previewTable(sales, timeZone) {
  const itemsOf = ({ items = [], currency }) =>
    items.map((item) => note(`${item.title}: ${count(item.stock)} × ${money(item.price, currency)}`));
  const columns = [
    ["sale", (sale) => [sale.title, note(sale.id)], "lead"],
    ["outcome", (sale) => badge("import", sale.outcome)],
    ["field.price", (sale) => money(sale.price, sale.currency), "number"],
    ["field.stock", (sale) => [count(sale.stock), itemsOf(sale)], "number"],
    ["field.startsAt", (sale) => dateTime(sale.startsAt, { timeZone }), "time"],
    ["field.endsAt", (sale) => dateTime(sale.endsAt, { timeZone }), "time"],
  ];
  const after = (last, limit) => sales.slice(sales.indexOf(last) + 1).slice(0, limit);
  return [note(t("timesIn", { zone: timeZone })), pagedTable(columns, after)];
}

export function importScreen() {
  const onward = goFromHere();
  const leave = () => (result.querySelector("#create-all[aria-disabled]") ? toast(t("tooLate")) : go("#/sales"));
  const result = h("div.stack", { id: "result", tabindex: -1 });
  const show = (content) => fill(result, content).focus();

  // Undefined if the file has bad cells, which are then shown.
  async function send(file, query, signal) {
    try {
      return await upload("/imports", query, file, { signal });
    } catch (problem) {
      if (!problem.errors || !result.isConnected) {
        throw problem;
      }
      show(badCells(problem));
    }
  }

  async function preview({ body, zone }, signal) {
    fill(result);
    const file = await copyOf(body);
    const receipt = await send(file, { zone, dryRun: true }, signal);
    if (!receipt) {
      return;
    }
    const counts = ({ created, unchanged }) => ({ created: count(created), unchanged: count(unchanged) });
    async function createAll() {
      const begun = receipt.sales.filter((sale) => sale.outcome === "new" && Date.parse(sale.startsAt) <= serverNow());
      const text = t("importsPast", { count: count(begun.length), first: begun[0]?.id });
      if (begun.length > 0 && !(await ask({ title: t("pastTime"), text, label: t("createAll"), tone: "danger" }))) {
        return;
      }
      const made = await send(file, { zone });
      if (made) {
        toast(t("imported", counts(made)));
        onward("#/sales");
      }
    }
    const summary = t("wouldImport", counts(receipt));
    const create = button({ id: "create-all", class: "primary" }, t("createAll"), createAll);
    show(
      card(
        t("preview"),
        h("div.actions", {}, h("p", {}, summary), receipt.created > 0 && create),
        previewTable(receipt.sales, zone || shownZone()),
      ),
    );
  }

  const zones = [...new Set([shownZone(), session.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  const options = [["", t("noZone")], ...zones.map((zone) => [zone, zone])];
  // A browser tells of no change when the same file is chosen again, though it may have been mended since.
  const onclick = ({ target }) => {
    target.value = "";
    fill(result);
  };
  const fields = h(
    "div.fields",
    { onchange: () => fill(result) },
    fileField({ label: t("sheetFile"), onclick }),
    field({ name: "zone", label: t("zone"), hint: t("zoneHint"), options }),
  );
  const example = h("details", {}, h("summary", {}, t("example")), h("code", {}, EXAMPLE));
  const choice = form({ content: fields, label: t("preview"), leave, harmless: true, submit: preview });
  return [heading(t("importSales")), card(null, note(t("importHint")), example, choice), result];
}
