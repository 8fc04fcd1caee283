// Events that the shop has not accepted.
import { get, may, path, post } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { count } from "../numbers.js";
import { pagedTable } from "../table.js";
import { dateTime } from "../time.js";
import { button, card, note, orderLink, toast } from "../widgets.js";

export function webhooksSection({ sale, signal }) {
  const address = path`/sales/${sale.id}/webhooks`;

  const replay = (attributes, label, target) =>
    button(attributes, t(label), async () => {
      const { replayed } = await post(`${address}${target}/replay`);
      toast(t("replayed", { count: count(replayed) }));
      list.focus();
    });
  const columns = [
    ["event", ({ event }) => [event.type, note(dateTime(event.timestamp))], "time"],
    ["order.orderId", ({ event }) => orderLink(event.data.orderId)],
    ["attempts", ({ attempts }) => count(attempts), "number"],
    ["lastError", ({ lastError }) => lastError],
    ["nextAttempt", ({ nextAttemptAt }) => (nextAttemptAt ? dateTime(nextAttemptAt) : t("givenUp")), "time"],
    may("POST /admin/sales/{sale}/webhooks/failed/{eventId}/replay") && [
      "action",
      ({ id }) => replay({ "data-replay": id }, "replay", path`/failed/${id}`),
    ],
  ];
  const fetchPage = (last, limit) => get(`${address}/failed`, { after: last?.id, limit });
  const list = h("div", { id: "failed", tabindex: -1 }, pagedTable(columns, fetchPage, t("noFailedWebhooks"), signal));

  const replayAll = may("POST /admin/sales/{sale}/webhooks/replay") && replay({ id: "replay-all" }, "replayAll", "");
  return card(t("failedWebhooks"), note(sale.webhookUrl), h("div.actions", {}, replayAll), list);
}
