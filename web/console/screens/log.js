import { get, path } from "../api.js";
import { named, t } from "../language.js";
import { NONE } from "../numbers.js";
import { pagedTable } from "../table.js";
import { dateTime } from "../time.js";
import { card, heading, saleLink } from "../widgets.js";
import { detailsOf } from "./log-details.js";

// An edit can name an amount without its currency. Lines come newest first, so it is known by then whether the sale
// has had another currency since. If not, the currency is the one that it has now.
function currencyFinder() {
  const present = new Map();
  const lastChange = new Map();
  return async ({ id, saleId, action, detail }) => {
    if (detail?.currency || action === "delete") {
      lastChange.set(saleId, Math.max(id, lastChange.get(saleId) ?? 0));
      return detail?.currency;
    }
    const hasAmount = action === "edit" && (detail.price ?? detail.listPrice ?? detail.items) !== undefined;
    if (!hasAmount || id < lastChange.get(saleId)) {
      return undefined;
    }
    const known = `${saleId} ${lastChange.get(saleId)}`;
    if (!present.has(known)) {
      present.set(
        known,
        get(path`/sales/${saleId}`).then(
          (sale) => sale.currency,
          () => undefined,
        ),
      );
    }
    return present.get(known);
  };
}

// With a signal it keeps itself fresh, as it must beside the controls that add to it.
export function logCard(sale, signal) {
  const columns = [
    ["time", (line) => dateTime(line.at), "time"],
    ["actor", (line) => line.actor ?? NONE, "name"],
    !sale && ["sale", (line) => (line.saleId ? saleLink(line.saleId) : NONE)],
    ["action", (line) => named("action", line.action)],
    ["details", detailsOf, "wide prose"],
  ];
  const currencyOf = currencyFinder();
  async function fetchPage(last, limit) {
    const lines = await get("/log", { sale, before: last?.id, limit });
    return Promise.all(lines.map(async (line) => ({ ...line, currency: await currencyOf(line) })));
  }
  return card(null, pagedTable(columns, fetchPage, t("noLog"), signal));
}

export const logScreen = () => [heading(t("log")), logCard()];
