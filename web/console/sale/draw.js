// Where a draw stands, what it has published, and the outside value that it may wait for.
import { may, path, post } from "../api.js";
import { ask } from "../dialog.js";
import { h, refill } from "../dom.js";
import { field, Mistakes } from "../form.js";
import { named, t } from "../language.js";
import { count } from "../numbers.js";
import { dateTime } from "../time.js";
import { badge, button, card, facts, note, toast } from "../widgets.js";
import { paceOf } from "./pace.js";
import { publishedCard } from "./published.js";

const progress = (draw, sale) => [
  facts([
    ["phase", badge("phase", draw.phase)],
    ["closesAt", dateTime(draw.closesAt)],
    ["entries", count(draw.entries)],
    ["offered", count(draw.offered)],
    ["passedOver", draw.passedOver > 0 && count(draw.passedOver)],
    ["waitingList", draw.seed && draw.phase !== "finished" && count(draw.entries - draw.offered + (draw.waiting ?? 0))],
    ["pace", paceOf(sale)],
  ]),
  note(named("phaseHint", draw.phase, "")),
];

export function drawSection({ sale, feed }) {
  const progressBox = h("div.stack", { tabindex: -1 });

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

  feed.watch(({ view, draw }) => {
    refill(progressBox, progress(draw, view.sale));
    enterValue.hidden = !may("POST /admin/sales/{sale}/draw/beacon") || draw.phase !== "awaiting_beacon";
  });
  return h("div.columns", {}, card(t("draw"), progressBox, enterValue), publishedCard(feed));
}
