// What is stored of one buyer, for answering "why did I lose?".
import { get, path } from "../api.js";
import { claimLines } from "../claims.js";
import { h } from "../dom.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { goFromHere } from "../navigation.js";
import { count, NONE } from "../numbers.js";
import { goodsOf } from "../sale/items.js";
import { orderBadge } from "../screens/order.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, card, note, orderLink, saleLink } from "../widgets.js";
import { blockButton } from "./blocking.js";

const timeOrNone = (instant) => (instant ? dateTime(instant) : NONE);

// Neither fact says what happened to this buyer, so both stand apart from the reason.
const circumstances = ({ reason, soldOutAt, requires }) =>
  reason !== "has_order" && [
    soldOutAt && note(t("soldOutAt", { time: dateTime(soldOutAt) })),
    reason === "no_record" &&
      claimLines(requires) &&
      note(t("requiresNow", { claims: claimLines(requires).replaceAll("\n", "; ") })),
  ];

const SALE_COLUMNS = [
  ["sale", (sale) => [saleLink(sale.saleId, sale.title), note(`${sale.saleId} · ${named("mode", sale.mode)}`)], "lead"],
  ["field.startsAt", (sale) => dateTime(sale.startsAt), "time"],
  [
    "whatIsStored",
    (sale) => [h("p", { "data-reason": sale.reason }, named("why", sale.reason)), circumstances(sale)],
    "wide prose",
  ],
];

const ORDER_COLUMNS = [
  ["order.orderId", (order) => orderLink(order.orderId)],
  ["status", orderBadge],
  ["sale", (order) => saleLink(order.saleId, order.title)],
  ["goods", goodsOf],
  ["field.price", (order) => money(order.price, order.currency), "number"],
  ["created", (order) => dateTime(order.createdAt), "time"],
];

const entryColumns = (sales) => [
  ["sale", ({ saleId }) => saleLink(saleId, sales.find((sale) => sale.saleId === saleId)?.title), "lead"],
  ["status", (entry) => [badge("entry", entry.state), entry.reason && note(named("lost", entry.reason))]],
  ["rank", (entry) => count(entry.rank), "number"],
  ["turnBeganAt", (entry) => timeOrNone(entry.turnBeganAt), "time"],
  ["turnEndedAt", (entry) => timeOrNone(entry.turnEndedAt), "time"],
  ["ticket", (entry) => h("code", {}, entry.ticket)],
];

export async function buyerCards(buyer, sale) {
  const view = await get(path`/buyers/${buyer}`, { sale });
  const standing = h(
    "div.actions",
    { id: "standing" },
    badge("buyer", view.blocked ? "blocked" : "ok"),
    view.blocked && note(t("since", { time: dateTime(view.blockedAt) })),
  );
  return [
    card(view.buyer, h("div.heading", {}, standing, blockButton(view, goFromHere()))),
    card(t("bySale"), note(t("bySaleHint")), table(SALE_COLUMNS, view.sales, t("noSales"))),
    card(t("orders"), table(ORDER_COLUMNS, view.orders, t("noOrders"))),
    card(t("buyerEntries"), table(entryColumns(view.sales), view.entries, t("noEntries"))),
  ];
}
