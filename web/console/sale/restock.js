// Changes a sale's stock once, however often the change has to be sent.
import { ask } from "../dialog.js";
import { field, Mistakes } from "../form.js";
import { t } from "../language.js";
import { count } from "../numbers.js";

// crypto.randomUUID is missing on plain http.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function askToRestock(sale, change) {
  // A change without a clear answer keeps its key, also when the dialog is closed or the page reloaded.
  const slot = `flashgate:console:restock:${sale.id}`;
  const undecided = () => JSON.parse(sessionStorage.getItem(slot));

  async function submit(texts) {
    const delta = Number(texts.delta);
    if (!Number.isSafeInteger(delta) || delta === 0) {
      throw new Mistakes({ delta: t("notDelta") });
    }
    const { item } = texts;
    const key = undecided()?.delta === delta && undecided().item === item ? undecided().key : randomKey();
    sessionStorage.setItem(slot, JSON.stringify({ delta, item, key }));
    try {
      await change("stock", { delta, item }, { "Idempotency-Key": key });
      sessionStorage.removeItem(slot);
    } catch (problem) {
      if (!problem.isUndecided) {
        sessionStorage.removeItem(slot);
      }
      throw problem;
    }
  }

  const hint = t(undecided() ? "restockUndecided" : "deltaHint");
  const options = sale.items?.map((item) => [item.id, t("itemFree", { title: item.title, free: count(item.free) })]);
  ask({
    title: t("restock"),
    text: t("restockText", { stock: count(sale.stock), free: count(sale.free) }),
    fields: [
      options && field({ name: "item", label: t("item"), options, value: undecided()?.item ?? options[0][0] }),
      field({ name: "delta", label: t("delta"), hint, type: "number", value: undecided()?.delta }),
    ],
    submit,
  });
}
