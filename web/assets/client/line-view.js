// Decides what the buyer is shown in a sale with a line, in the terms of view.js.
import { secondsUntil } from "./clock.js";
import { isLive } from "./purchase.js";
import { isSignedIn } from "./session.js";
import { barView, orderView, saleView, WORKING } from "./view.js";

/** @import { Place } from "./place.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Line, Standing, View } from "./types.js" */

/** @type {Set<string | undefined>} */
const OVER = new Set(["sold_out", "ended", "no_such_sale"]);
const LEAVE = { label: "leave", quiet: true };

/** @param {SaleWatch} watch */
const isBeforeOpening = ({ sale }) => secondsUntil(sale.startsAt ?? "") > 0;

/**
 * What can be said of a waiting buyer's chances without guessing.
 * @param {Line} line @param {number} place
 */
function outlook({ free, held, perMinute }, place) {
  if (place > free + held) {
    return { code: "slim", units: free + held };
  }
  return perMinute && place <= free ? { code: "paced", minutes: Math.ceil(place / perMinute) } : { code: "near" };
}

/** @type {(watch: SaleWatch, place: Place) => View} */
function waitingView({ status, sale: { line } }, { place }) {
  if (status === "sold_out") {
    return { state: "no_hope" };
  }
  const note = status === "paused" ? "turnsPaused" : line && outlook(line, place);
  return { state: "queueing", place, note, picking: true, cancel: LEAVE };
}

/** @type {(standing: Standing, open: View) => View} */
function turnView({ turnEndsAt }, open) {
  if (open.state === "all_held" || open.state === "paused") {
    return { state: open.state, note: "turnKept", picking: true, cancel: LEAVE };
  }
  if (open.state !== "open") {
    return OVER.has(open.state) ? { state: open.state } : open;
  }
  const clock = turnEndsAt && secondsUntil(turnEndsAt) > 0 && { label: "turnEndsIn", until: turnEndsAt };
  return { ...open, state: "your_turn", clock, cancel: { ...LEAVE, label: "pass" } };
}

/** @type {(watch: SaleWatch, place: Place, plain: View) => View} */
function signedInView(watch, place, plain) {
  const { standing, purchase } = place;
  const refusal = place.refusal.code;
  const { line } = watch.sale;
  const again = watch.status && !OVER.has(watch.status) && { label: "joinAgain" };
  const failed = refusal && !OVER.has(refusal) && "failed";
  if (place.waiting) {
    return { state: place.waiting === "pending" ? "loading" : place.waiting, buy: WORKING };
  }
  const bar = barView(refusal);
  if (bar) {
    return bar;
  }
  if (purchase.isFetching) {
    return plain;
  }
  // An order that is over is no news to someone who has joined again.
  if (purchase.order && (isLive(purchase.order) || !standing || standing.state === "won")) {
    const view = orderView(purchase.order, watch, purchase);
    return isLive(purchase.order) ? view : { ...view, note: failed, picking: false, buy: again };
  }
  if (!place.checked || !watch.status || standing?.state === "won") {
    return { state: standing ? "finding" : (place.trouble ?? watch.trouble ?? "loading") };
  }
  if (standing?.reason) {
    return { state: standing.reason, note: failed, buy: again };
  }
  if (watch.status === "ended" || standing?.state === "lost" || (!standing && OVER.has(watch.status))) {
    return { state: standing ? "ended" : watch.status };
  }
  const clock = isBeforeOpening(watch) && plain.clock;
  switch (standing?.state) {
    case "entered":
      return { state: "in_shuffle", clock, picking: true, note: line && { code: "odds", ...line } };
    case "waiting":
      return waitingView(watch, place);
    case "admitted":
      return turnView(standing, plain);
    default:
      return {
        state: isBeforeOpening(watch) ? "line_open" : "line_moving",
        clock,
        note: failed,
        buy: { label: "join" },
      };
  }
}

/** @type {(watch: SaleWatch, place: Place, loginUrl?: string) => View} */
export function describeLine(watch, place, loginUrl) {
  const plain = saleView(watch, place.purchase, loginUrl);
  if (!isSignedIn()) {
    return { ...plain, state: watch.status === "upcoming" ? "signed_out" : plain.state };
  }
  const { standing, seedHash, trouble } = place;
  const ticket = standing && !standing.late && standing.ticket;
  const view = signedInView(watch, place, plain);
  return {
    receipt: ticket && seedHash && { ticket, seedHash, rank: standing.rank, isDrawn: standing.state !== "entered" },
    ...view,
    note: (trouble === "offline" && view.state !== "offline" && "reconnecting") || view.note,
  };
}
