// What a draw, or a line's shuffle, has published.
import { h, refill } from "../dom.js";
import { t } from "../language.js";
import { card, facts, note } from "../widgets.js";

const code = (text) => text && h("code", {}, text);

// The console is on the operator port and is not told the buyers' address, so these are paths and not links.
const published = (draw) =>
  facts([
    ["seedHash", code(draw.seedHash)],
    ["ticketsHash", code(draw.ticketsHash)],
    ["field.beacon", draw.beacon],
    ["beaconValue", code(draw.beaconValue)],
    ["seed", code(draw.seed)],
    ["check.page", code(`/s/${draw.saleId}/`)],
    ["publicFacts", code(`/api/sales/${draw.saleId}/draw`)],
    ["ticketList", draw.ticketsHash && code(`/api/sales/${draw.saleId}/draw/tickets.txt`)],
    ["ranking", draw.seed && code(`/api/sales/${draw.saleId}/draw/ranking.txt`)],
    ["allotment", draw.seed && "waiting" in draw && code(`/api/sales/${draw.saleId}/draw/allotment.txt`)],
  ]);

export function publishedCard(feed) {
  const box = h("div", {});
  feed.watch(({ draw }) => refill(box, published(draw)));
  return card(t("published"), note(t("publishedHint")), box);
}
