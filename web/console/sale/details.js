// How the sale is set up.
import { claimLines } from "../claims.js";
import { h, refill } from "../dom.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { count, duration } from "../numbers.js";
import { dateTime } from "../time.js";
import { card, facts, namedLines, publicLink } from "../widgets.js";
import { paceOf } from "./pace.js";

function cards(sale) {
  const asWritten = (...names) => names.map((name) => [`field.${name}`, sale[name]]);
  const terms = facts([
    ["field.mode", named("mode", sale.mode)],
    ["field.delivery", named("delivery", sale.delivery)],
    ["field.price", money(sale.price, sale.currency)],
    ["field.listPrice", sale.listPrice !== undefined && money(sale.listPrice, sale.currency)],
    ["field.stock", count(sale.stock)],
    ["field.maxPerBuyer", count(sale.maxPerBuyer)],
    ["field.startsAt", dateTime(sale.startsAt)],
    ["endedEarly", sale.endedAt && dateTime(sale.endedAt)],
    [sale.endedAt ? "plannedEnd" : "field.endsAt", dateTime(sale.endsAt)],
    ["timeToPay", duration(sale.holdSeconds * 1000)],
    ["grace", duration(sale.graceSeconds * 1000)],
    ["turn", sale.turnSeconds && duration(sale.turnSeconds * 1000)],
    ["pace", sale.mode !== "first_come" && paceOf(sale)],
    ["field.maxHolds", count(sale.maxHolds)],
    ["field.requires", claimLines(sale.requires)],
    ["holdsUntil", sale.holdsUntil && dateTime(sale.holdsUntil)],
  ]);
  const product = facts([
    ["check.page", publicLink(sale, `/s/${sale.id}/`)],
    ["collectionPage", sale.collection && publicLink(sale, `/c/${sale.collection}/`)],
    ...asWritten("title", "description", "sku"),
    ["field.attributes", namedLines(sale.attributes)],
    ["field.metadata", namedLines(sale.metadata)],
    ...asWritten("imageUrl", "loginUrl", "checkoutUrl", "webhookUrl"),
  ]);
  return [card(t("terms"), terms), card(t("product"), product)];
}

export function detailsSection({ feed }) {
  const section = h("div.columns", {});
  feed.watch(({ view }) => refill(section, cards(view.sale)));
  return section;
}
