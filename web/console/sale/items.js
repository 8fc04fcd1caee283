// Where each item's units are, as it happens.
import { h, refill } from "../dom.js";
import { money } from "../money.js";
import { count, NONE } from "../numbers.js";
import { table } from "../table.js";
import { badge, card, statusOf } from "../widgets.js";

export const ITEM_COLUMNS = [
  ["item.title", (item) => item.title, "lead"],
  ["item.id", (item) => item.id],
];

export const countColumn = (word, name = word) => [word, (item) => count(item[name]), "number"];

// Such as "42 × 2, 43 × 1", or the bare count in a sale without items.
export const goodsOf = ({ items, quantity }) =>
  items?.map((line) => `${line.title} × ${line.quantity}`).join(", ") ?? count(quantity);

export function itemsSection({ sale, feed }) {
  const columns = [
    ...ITEM_COLUMNS,
    ["item.sku", (item) => item.sku ?? NONE],
    // An item with free units is only as open as its sale.
    ["status", (item) => badge("status", item.status === "open" ? statusOf(feed.view.sale) : item.status)],
    ["item.price", (item) => money(item.price, sale.currency), "number"],
    countColumn("item.stock", "stock"),
    ...["free", "held", "confirmed"].map((name) => countColumn(name)),
  ];
  const box = h("div", { id: "items" });
  feed.watch(({ view }) => refill(box, table(columns, view.sale.items)));
  return card(undefined, box);
}
