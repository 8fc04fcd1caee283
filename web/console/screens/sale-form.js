// Creates, copies and edits a sale. The sale that a form began with is kept, so a redraw changes nothing under it.
import { get, path, post, serverNow } from "../api.js";
import { language, t } from "../language.js";
import { copyOfSale, withWebhookNamed } from "../sale-form/copy.js";
import { saveEdit } from "../sale-form/edit.js";
import { offerIsFinal } from "../sale-form/fields.js";
import { saleForm } from "../sale-form/form.js";
import { heading, note, notice } from "../widgets.js";

const HOUR_MILLIS = 3_600_000;

async function firstDraft(originalId) {
  const original = originalId && (await get(path`/sales/${originalId}`));
  const startsAt = Math.ceil(serverNow() / HOUR_MILLIS + 0.25) * HOUR_MILLIS;
  const length = original ? Date.parse(original.endsAt) - Date.parse(original.startsAt) : 0;
  return {
    currency: language() === "en" ? "USD" : "CNY",
    mode: "first_come",
    delivery: "none",
    ...(original && copyOfSale(original)),
    startsAt,
    endsAt: startsAt + (length > 0 ? length : 2 * HOUR_MILLIS),
  };
}

export async function newScreen({ query, kept }) {
  kept.sale ??= await firstDraft(query.copy);
  const save = (values) =>
    post("/sales", withWebhookNamed(Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null))));
  return [
    heading(t("newSale")),
    query.copy && note(t("copyHint", { id: query.copy })),
    kept.sale.eligibleBuyers && notice("warning", t("listNotCopied")),
    saleForm({ sale: kept.sale, label: t("create"), back: "#/sales", save, kept }),
  ];
}

export async function editScreen({ id, kept }) {
  kept.sale ??= await get(path`/sales/${id}`);
  kept.seen ??= { ...kept.sale };
  const { sale, seen } = kept;
  const save = (values) => Object.keys(values).length > 0 && saveEdit(seen, values);
  return [
    heading(t("editSale", sale)),
    note(t(offerIsFinal(sale) ? "editHint" : "correctHint")),
    saleForm({ sale, editing: true, label: t("save"), back: path`#/sales/${id}`, save, kept }),
  ];
}
