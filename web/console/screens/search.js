import { get, withQuery } from "../api.js";
import { h } from "../dom.js";
import { field, form } from "../form.js";
import { named, t } from "../language.js";
import { go } from "../navigation.js";
import { NONE } from "../numbers.js";
import { goodsOf } from "../sale/items.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { buyerLink, card, heading, note, orderLink, saleLink } from "../widgets.js";
import { orderBadge } from "./order.js";

const LIMIT = 200;
const COLUMNS = [
  ["order.orderId", (order) => orderLink(order.orderId)],
  ["status", orderBadge],
  ["order.userId", (order) => buyerLink(order.userId)],
  ["sale", (order) => saleLink(order.saleId, order.title)],
  ["goods", goodsOf],
  ["order.orderNumber", (order) => order.orderNumber ?? NONE],
  ["created", (order) => dateTime(order.createdAt), "time"],
  ["matchedBy", (order) => named("order", order.matchedBy)],
];

const searchAddress = (q) => withQuery("#/orders", { q });

export async function searchScreen({ query: { q } }) {
  const orders = q && (await get("/search", { q, limit: LIMIT }));
  const content = field({ name: "q", label: t("searchBy"), value: q, type: "search", autofocus: true });
  const search = form({ content, label: t("search"), submit: (texts) => go(searchAddress(texts.q.trim())) });
  return [
    heading(t("orders")),
    h("search.card", {}, search),
    orders
      ? card(
          t("found", { count: orders.length }),
          table(COLUMNS, orders, t("searchHint")),
          orders.length === LIMIT && note(t("onlyNewest")),
        )
      : note(t("searchHint")),
  ];
}
