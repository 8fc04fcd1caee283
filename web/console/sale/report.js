// The funnel from visitors to paid orders, and the export.
import { get, path } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { count, duration, percent } from "../numbers.js";
import { coverageNotes } from "../screens/traffic.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { button, card, figures, load, note, notice } from "../widgets.js";
import { exportCard } from "./export.js";
import { countColumn, ITEM_COLUMNS } from "./items.js";

const timeToSellOut = (of) => (of.soldOutAt ? duration(of.secondsToSellOut * 1000) : t("notSoldOut"));

const ITEM_OUTCOMES = [
  ...ITEM_COLUMNS,
  countColumn("item.stock", "stock"),
  countColumn("held"),
  countColumn("paid"),
  ["timeToSellOut", timeToSellOut, "number"],
];

function funnel(steps) {
  const known = Object.entries(steps).filter(([, value]) => value !== undefined);
  const max = Math.max(1, ...known.map(([, value]) => value));
  const step = ([name, value], index) => {
    const before = known[index - 1]?.[1];
    // Buyers who come through an app see no page, so a step can be larger than the one before.
    const share = before > 0 && value <= before && note(t("ofStepBefore", { share: percent(value / before) }));
    const bar = h("progress", { value, max, "aria-hidden": "true" });
    return h("li", { "data-name": name }, h("span", {}, t(name)), h("strong", {}, count(value)), share, bar);
  };
  return h("ol.funnel", {}, known.map(step));
}

async function report(sale, isOver) {
  const { traffic, coverage, orders, unitsPaid, items } = await get(path`/sales/${sale.id}/report`);
  return [
    !isOver && notice("info", t("notFinal")),
    !traffic && notice("warning", t("noTraffic")),
    figures([
      ["timeToSellOut", timeToSellOut(orders)],
      ...["expired", "cancelled", "refunded"].map((state) => [`state.${state}`, count(orders[state])]),
    ]),
    card(
      t("funnel"),
      funnel({ visitors: traffic?.visitors, buyers: traffic?.buyers, won: orders.won, paid: orders.paid }),
      sale.maxPerBuyer > 1 && note(t("unitsPaid", { count: count(unitsPaid) })),
      orders.soldOutAt && note(t("soldOutAt", { time: dateTime(orders.soldOutAt) })),
      coverage && coverageNotes(coverage),
    ),
    items && card(t("items"), table(ITEM_OUTCOMES, items)),
  ];
}

export function reportSection({ sale, feed }) {
  const box = h("div.stack", { id: "report" });
  const show = () => load(box, () => report(sale, feed.isOver()));
  show();
  return [box, h("div.actions", {}, button({ id: "refresh" }, t("refresh"), show)), exportCard(sale)];
}
