// What a draw, or a line's shuffle, has published.
import { h, refill } from "../dom.js";
import { t } from "../language.js";
import { card, facts, note, publicLink } from "../widgets.js";

const code = (text) => text && h("code", {}, text);

function published(draw, sale) {
  const link = (address) => code(publicLink(sale, address));
  const file = (name) => link(`/api/sales/${sale.id}/draw${name}`);
  return facts([
    ["seedHash", code(draw.seedHash)],
    ["ticketsHash", code(draw.ticketsHash)],
    ["field.beacon", draw.beacon],
    ["beaconValue", code(draw.beaconValue)],
    ["seed", code(draw.seed)],
    ["check.page", link(`/s/${sale.id}/`)],
    ["publicFacts", file("")],
    ["ticketList", draw.ticketsHash && file("/tickets.txt")],
    ["ranking", draw.seed && file("/ranking.txt")],
    ["allotment", draw.seed && "waiting" in draw && file("/allotment.txt")],
  ]);
}

export function publishedCard(feed) {
  const box = h("div", {});
  feed.watch(({ draw, view }) => refill(box, published(draw, view.sale)));
  return card(t("published"), !feed.view.sale.pageUrl && note(t("publishedHint")), box);
}
