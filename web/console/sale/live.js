// The sale now, and second by second.
import { COLOURS, chart } from "../chart.js";
import { h, write } from "../dom.js";
import { field } from "../form.js";
import { t } from "../language.js";
import { count, duration, NONE } from "../numbers.js";
import { timeOfDay } from "../time.js";
import { card, figures, note } from "../widgets.js";

const SPAN = "flashgate:console:span";
const SPANS_SECONDS = [60, 300, 600];
const TIME_STEPS = [5, 10, 15, 30, 60, 120, 300];
// The newest seconds are still being counted, and would draw as a fall to zero.
const SETTLING_SECONDS = 2;
const SLOW_MILLIS = 2000;
const UNITS = { free: COLOURS.blue, held: COLOURS.amber, confirmed: COLOURS.green };
const LATENCIES = { p50Millis: COLOURS.blue, p99Millis: COLOURS.red };
// The last outcome takes every code that no other names.
const OUTCOMES = [
  { name: "won", colour: COLOURS.green, codes: ["won"] },
  { name: "entered", colour: COLOURS.lime, codes: ["entered"] },
  { name: "again", colour: COLOURS.teal, codes: ["already_won", "already_entered", "pending"] },
  { name: "nothingFree", colour: COLOURS.amber, codes: ["all_held", "sold_out", "not_enough"] },
  { name: "closed", colour: COLOURS.blue, codes: ["not_started", "paused", "ended"] },
  { name: "noTurn", colour: COLOURS.orange, codes: ["not_your_turn", "line_full"] },
  { name: "notEligible", colour: COLOURS.brown, codes: ["not_eligible", "blocked", "too_many_holds"] },
  { name: "wrongCall", colour: COLOURS.navy, codes: ["by_draw", "not_a_draw", "forbidden", "invalid"] },
  { name: "limited", colour: COLOURS.violet, codes: ["rate_limited"] },
  { name: "busy", colour: COLOURS.red, codes: ["busy"] },
  { name: "status", colour: COLOURS.pink, codes: ["status", "product", "standing", "no_such_entry"] },
  { name: "other", colour: COLOURS.grey, codes: [] },
];

const outcomeOf = (code) => OUTCOMES.find(({ codes }) => codes.includes(code)) ?? OUTCOMES.at(-1);
const newestSettled = (view) => Math.floor(Date.parse(view.serverTime) / 1000) - SETTLING_SECONDS;

const requests = (second, outcome) =>
  Object.entries(second?.answers ?? {})
    .filter(([code]) => !outcome || outcomeOf(code) === outcome)
    .reduce((sum, [, answers]) => sum + answers, 0);

function replicaLag(replicas) {
  if (replicas.length === 0) {
    return t("noReplicas");
  }
  const lags = replicas.map((replica) => replica.lagMillis);
  return lags.includes(undefined) ? t("noAnswer") : duration(Math.max(...lags));
}

// Each gives a figure's text, and whether it needs attention.
const FIGURES = {
  free: ({ sale }) => [count(sale.free)],
  held: ({ sale }) => [count(sale.held)],
  confirmed: ({ sale }) => [count(sale.confirmed)],
  requestRate: ({ redisUp }, second) => [redisUp ? count(requests(second)) : NONE],
  p99: (_, second) => [duration(second?.p99Millis)],
  oldestPending: ({ oldestPendingMillis: age, redisUp }) => [
    redisUp && !age ? t("none") : duration(age),
    age > SLOW_MILLIS,
  ],
  backlog: ({ webhooks: { unsent, failed } }) => [
    t("backlogCounts", { unsent: count(unsent), failed: count(failed) }),
    failed > 0,
  ],
  replicaLag: ({ replicas }) => [replicaLag(replicas), replicas.some((replica) => !replica.usable)],
};

// A second without units has those of the one before.
function unitsAt(times, seconds) {
  let units = [...seconds.values()].findLast((second) => second.at < times[0] && second.units)?.units;
  return times.map((at) => {
    units = seconds.get(at)?.units ?? units;
    return units;
  });
}

export function liveSection({ feed, signal }) {
  const cells = Object.keys(FIGURES).map((name) => [name, h("span", {})]);
  const linesOf = (colours) => Object.entries(colours).map(([name, colour]) => ({ label: t(name), colour }));
  const timeChart = (title, lines, options) => {
    const formatX = (at) => timeOfDay(at * 1000);
    const { element, draw } = chart({ label: t(title), lines, formatX, steps: TIME_STEPS, signal, ...options });
    return { card: card(t(title), element), draw };
  };
  const outcomeLines = OUTCOMES.map(({ name, colour }) => ({ label: t(`outcome.${name}`), colour }));
  const requestChart = timeChart("requestsByOutcome", outcomeLines);
  const unitChart = timeChart("units", linesOf(UNITS), { height: 160 });
  const latencyChart = timeChart("latency", linesOf(LATENCIES), { height: 160, dots: true });
  const span = () => Number(sessionStorage.getItem(SPAN) ?? SPANS_SECONDS.at(-1));
  const preparing = note("");

  function draw({ view, seconds }) {
    const newest = newestSettled(view);
    for (const [name, cell] of cells) {
      const [text, alarming = false] = FIGURES[name](view, seconds.get(newest));
      write(cell, text);
      cell.classList.toggle("alarming", alarming);
    }
    write(preparing, view.sale.unprepared > 0 ? t("unprepared", { count: count(view.sale.unprepared) }) : "");
    section.classList.toggle("stale", feed.isStale());
    // Without Redis nothing is known of these seconds, and zeros would say that nobody came.
    if (view.redisUp) {
      const length = span();
      const times = Array.from({ length }, (_, index) => newest - length + 1 + index);
      const units = unitsAt(times, seconds);
      requestChart.draw([times, ...OUTCOMES.map((outcome) => times.map((at) => requests(seconds.get(at), outcome)))]);
      unitChart.draw([times, ...Object.keys(UNITS).map((name) => units.map((each) => each?.[name] ?? null))]);
      const latencies = Object.keys(LATENCIES).map((name) => times.map((at) => seconds.get(at)?.[name] ?? null));
      latencyChart.draw([times, ...latencies]);
    }
    const total = [...seconds.values()].reduce((sum, second) => sum + requests(second), 0);
    write(totals, t("requestTotal", { count: count(total) }));
  }

  const totals = h("p.note", { id: "request-total" });
  const spanChoice = field({
    name: "span",
    label: t("span"),
    value: span(),
    options: SPANS_SECONDS.map((seconds) => [seconds, duration(seconds * 1000)]),
    onchange(event) {
      sessionStorage.setItem(SPAN, event.target.value);
      draw(feed);
    },
  });
  requestChart.card.firstChild.replaceWith(
    h("div.heading", {}, h("div", {}, h("h2", {}, t("requestsByOutcome")), totals), spanChoice),
  );
  const section = h(
    "div.stack.live",
    {},
    figures(cells),
    preparing,
    requestChart.card,
    h("div.columns", {}, unitChart.card, latencyChart.card),
  );
  feed.watch(draw);
  return section;
}
