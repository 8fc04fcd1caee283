import { get, path, withQuery } from "../api.js";
import { COLOURS, chart } from "../chart.js";
import { h } from "../dom.js";
import { field } from "../form.js";
import { t } from "../language.js";
import { go } from "../navigation.js";
import { count } from "../numbers.js";
import { table } from "../table.js";
import { calendarDate, dateTime } from "../time.js";
import { card, heading, loaded, note, notice } from "../widgets.js";
import { SALES_AT_A_TIME } from "./sales.js";

const PERIODS = {
  day: { periods: 14, shown: { month: "short", day: "numeric" } },
  week: { periods: 12, shown: { month: "short", day: "numeric" } },
  month: { periods: 12, shown: { year: "numeric", month: "short" } },
};
const MEASURES = {
  views: COLOURS.grey,
  visitors: COLOURS.blue,
  buyers: COLOURS.green,
  returningBuyers: COLOURS.violet,
};

export const coverageNotes = ({ counting, buyersSince, lastLossAt }) => [
  counting && notice("info", t("stillCounting")),
  lastLossAt && notice("warning", t("lastLoss", { time: dateTime(lastLossAt) })),
  buyersSince && note(t("buyersSince", { time: dateTime(buyersSince) })),
  note(t("measuresHint")),
];

async function counts(sale, by, signal) {
  const { periods, shown } = PERIODS[by];
  const traffic = await get("/traffic", { sale, by, periods });
  const oldestFirst = traffic.periods.toReversed();
  const measures = Object.keys(MEASURES);
  const { element, draw } = chart({
    label: t("traffic"),
    lines: measures.map((name) => ({ label: t(name), colour: MEASURES[name] })),
    formatX: (index) => (oldestFirst[index] ? calendarDate(oldestFirst[index].start, shown) : ""),
    dots: true,
    signal,
  });
  draw([[...oldestFirst.keys()], ...measures.map((name) => oldestFirst.map((row) => row[name]))]);
  const columns = [
    [`period.${by}`, (row) => calendarDate(row.start, { year: "numeric", ...shown }), "lead"],
    ...measures.map((name) => [name, (row) => count(row[name]), "number"]),
  ];
  return [
    element,
    note(t("trafficZone", { zone: traffic.timeZone })),
    coverageNotes(traffic),
    table(columns, traffic.periods, t("noMatch")),
  ];
}

function trafficCard({ sale, address, query, signal }, saleChoices) {
  const by = Object.hasOwn(PERIODS, query.by) ? query.by : "day";
  const filter = (name, value, options) => {
    const onchange = (event) => go(withQuery(address, { ...query, [name]: event.target.value }));
    return field({ name, label: t(name), value, options, onchange });
  };
  const lengths = Object.keys(PERIODS).map((each) => [each, t(`by.${each}`)]);
  return card(
    null,
    h("div.filters", {}, saleChoices && filter("sale", sale, saleChoices), filter("by", by, lengths)),
    loaded(() => counts(sale, by, signal)),
  );
}

export const trafficSection = ({ sale, query, signal }) =>
  trafficCard({ sale: sale.id, address: path`#/sales/${sale.id}/traffic`, query, signal });

export async function trafficScreen({ query, signal }) {
  // An older sale's traffic is on its own page.
  const sales = await get("/sales", { limit: SALES_AT_A_TIME }, { signal });
  const choices = [["", t("wholeSite")], ...sales.map(({ id, title }) => [id, `${title} (${id})`])];
  if (query.sale && !sales.some(({ id }) => id === query.sale)) {
    choices.push([query.sale, query.sale]);
  }
  return [heading(t("traffic")), trafficCard({ sale: query.sale, address: "#/traffic", query, signal }, choices)];
}
