import { get, may, path, post } from "../api.js";
import { mayBlock } from "../buyers/blocking.js";
import { ask } from "../dialog.js";
import { h } from "../dom.js";
import { field } from "../form.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { goFromHere } from "../navigation.js";
import { NONE } from "../numbers.js";
import { goodsOf } from "../sale/items.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, buyerLink, card, facts, heading, namedLines, note, saleLink, toast } from "../widgets.js";
import { jobCard } from "./job.js";

export const orderBadge = (order) => badge("state", order.takenBack ? "taken_back" : order.state);

const outcome = (payment) => [
  badge("payment", payment.settledAt ? "settled" : payment.outcome),
  payment.reason && note(named("reason", payment.reason)),
  payment.settledAt && note(dateTime(payment.settledAt)),
];

const PAYMENT_COLUMNS = [
  ["order.paymentId", (payment) => payment.paymentId],
  ["amount", (payment) => money(payment.amount, payment.currency), "number"],
  ["extra", (payment) => (payment.extra ? money(payment.extra, payment.currency) : NONE), "number"],
  ["outcome", outcome],
  ["paidAt", (payment) => (payment.paidAt ? dateTime(payment.paidAt) : NONE), "time"],
  ["reported", (payment) => dateTime(payment.reportedAt), "time"],
];

function askToRefund(order) {
  const showAgain = goFromHere();
  const options = ["keepOff", "putBack"].map((choice) => [choice, t(choice)]);
  // An order that cost nothing has no payment.
  const paid = order.payments.find((payment) => payment.outcome === "confirmed")?.amount ?? order.price;
  ask({
    title: t("refund"),
    text: t("refundText", { amount: money(paid, order.currency) }),
    fields: [field({ name: "unit", label: t("theUnit"), options, value: "keepOff" })],
    tone: "danger",
    async submit({ unit }) {
      const { changed } = await post(path`/orders/${order.orderId}/refund`, { restock: unit === "putBack" });
      toast(...(changed === false ? [t("refundedAlready"), "bad"] : [t("action.refund")]));
      showAgain();
    },
  });
}

function askToCancel({ orderId, userId }) {
  const showAgain = goFromHere();
  const options = ["keepBuyer", "blockBuyer"].map((choice) => [choice, t(choice)]);
  ask({
    title: t("cancelHold"),
    text: t("cancelHoldText", { buyer: userId }),
    fields: mayBlock() ? [field({ name: "buyer", label: t("theBuyer"), options, value: "keepBuyer" })] : [],
    label: t("takeBack"),
    tone: "danger",
    async submit({ buyer }) {
      await post(path`/orders/${orderId}/cancel`, { block: buyer === "blockBuyer" });
      toast(t("action.cancel"));
      showAgain();
    },
  });
}

export async function orderScreen({ id }) {
  const order = await get(path`/orders/${id}`);
  const canRefund = may("POST /admin/orders/{orderId}/refund") && order.state === "confirmed";
  const canCancel = may("POST /admin/orders/{orderId}/cancel") && order.state === "held";
  const hasBeenConfirmed = ["confirmed", "refunded"].includes(order.state);
  const steps = order.history.map(({ at, state }) => h("li", {}, named("state", state), note(dateTime(at))));
  const summary = facts([
    ["status", orderBadge(order)],
    ["order.orderId", order.orderId],
    ["order.orderNumber", order.orderNumber],
    ["order.userId", buyerLink(order.userId)],
    ["sale", saleLink(order.saleId, order.title)],
    ["goods", goodsOf(order)],
    ["field.sku", [order, ...(order.items ?? [])].flatMap(({ sku }) => sku ?? []).join(", ")],
    ["field.metadata", namedLines(order.metadata)],
    ["field.price", money(order.price, order.currency)],
    ["replacedBy", order.replacedBy && h("a", { href: `#/orders/${order.replacedBy}` }, order.replacedBy)],
    ["payBy", order.state === "held" && dateTime(order.expiresAt)],
  ]);
  return [
    heading(
      t("orderTitle", { id: order.orderNumber ?? order.orderId }),
      canCancel && button({ id: "cancel-hold", class: "careful" }, t("cancelHold"), () => askToCancel(order)),
      canRefund && button({ id: "refund" }, t("refund"), () => askToRefund(order)),
    ),
    h("div.columns", {}, card(t("details"), summary), card(t("timeline"), h("ol.timeline", {}, steps))),
    hasBeenConfirmed && may("GET /admin/orders/{orderId}/job") && jobCard(order),
    card(t("payments"), table(PAYMENT_COLUMNS, order.payments, t("noPayments"))),
  ];
}
