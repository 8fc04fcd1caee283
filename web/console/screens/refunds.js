import { get, may, path, post } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h } from "../dom.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { pagedTable } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, buyerLink, card, heading, note, orderLink, saleLink, toast } from "../widgets.js";

// The row stays, marked, so that the operator keeps their page and place.
function settleCell({ paymentId, amount, currency, userId }) {
  const cell = h("div", { tabindex: -1 });
  const askToSettle = () =>
    ask({
      title: t("settle"),
      text: t("settleText", { amount: money(amount, currency), userId, paymentId }),
      async submit() {
        await post(path`/refunds-due/${paymentId}/settle`);
        fill(cell, badge("payment", "settled"));
        toast(t("saved"));
      },
      focusAfter: cell,
    });
  return fill(cell, button({ "data-settle": paymentId }, t("settle"), askToSettle));
}

export function refundsScreen() {
  const columns = [
    ["order.paymentId", (payment) => [payment.paymentId, note(dateTime(payment.reportedAt))]],
    ["amount", (payment) => money(payment.amount, payment.currency), "number"],
    ["reason", (payment) => named("reason", payment.reason)],
    ["order.userId", (payment) => buyerLink(payment.userId)],
    ["order.orderId", (payment) => orderLink(payment.orderId)],
    ["sale", (payment) => saleLink(payment.saleId)],
    may("POST /admin/refunds-due/{paymentId}/settle") && ["action", settleCell],
  ];
  const fetchPage = (last, limit) => get("/refunds-due", { after: last?.paymentId, limit });
  return [heading(t("refunds")), note(t("refundsHint")), card(null, pagedTable(columns, fetchPage, t("noRefunds")))];
}
