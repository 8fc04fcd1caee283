// Where a draw stands, what it has published, and the outside value that it may wait for.
import { may, path, post } from "../api.js";
import { ask } from "../dialog.js";
import { h, refill } from "../dom.js";
import { field, Mistakes } from "../form.js";
import { named, t } from "../language.js";
import { count } from "../numbers.js";
import { dateTime } from "../time.js";
import { badge, button, card, facts, note, toast } from "../widgets.js";

const code = (text) => text && h("code", {}, text);

const progress = (draw) => [
  facts([
    ["phase", badge("phase", draw.phase)],
    ["closesAt", dateTime(draw.closesAt)],
    ["entries", count(draw.entries)],
    ["offered", count(draw.offered)],
    ["passedOver", draw.passedOver > 0 && count(draw.passedOver)],
    ["waitingList", draw.seed && draw.phase !== "finished" && count(draw.entries - draw.offered + (draw.waiting ?? 0))],
  ]),
  note(named("phaseHint", draw.phase, "")),
];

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

export function drawSection({ sale, feed }) {
  const progressBox = h("div.stack", { tabindex: -1 });
  const publishedBox = h("div", {});

  const askForValue = () =>
    ask({
      title: t("enterBeacon"),
      text: t("beaconText", { beacon: feed.draw.beacon }),
      fields: [field({ name: "value", label: t("beaconValue"), autocapitalize: "none", spellcheck: "false" })],
      focusAfter: progressBox,
      async submit({ value }) {
        if (!value.trim()) {
          throw new Mistakes({ value: t("required") });
        }
        await post(path`/sales/${sale.id}/draw/beacon`, { value });
        await feed.update(feed.view.sale);
        toast(t("action.beacon"));
      },
    });
  const enterValue = button({ id: "enter-beacon", class: "primary" }, t("enterBeacon"), askForValue);

  feed.watch(({ draw }) => {
    refill(progressBox, progress(draw));
    refill(publishedBox, published(draw));
    enterValue.hidden = !may("POST /admin/sales/{sale}/draw/beacon") || draw.phase !== "awaiting_beacon";
  });
  return h(
    "div.columns",
    {},
    card(t("draw"), progressBox, enterValue),
    card(t("published"), note(t("publishedHint")), publishedBox),
  );
}
