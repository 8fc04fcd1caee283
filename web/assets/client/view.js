// Decides what the buyer is shown: a state, a note, a countdown and actions. Notes and labels are names in the wording.
import { isSignedIn } from "./api.js";
import { secondsUntil } from "./clock.js";

/** @import { Choice } from "./choice.js" */
/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Order, View } from "./types.js" */

const LAST_CALL_SECONDS = 60;
/** @type {Set<string | undefined>} */
const SELLING = new Set(["open", "all_held"]);
/** @type {Set<string | undefined>} */
const NOT_YET = new Set(["preparing", "upcoming"]);
// Asking to buy is also how a winner on another device finds their order.
/** @type {Set<string | undefined>} */
const CLOSED = new Set(["sold_out", "paused", "ended"]);

/** Refusals of the buyer, which are states too. @type {Set<string | undefined>} */
export const BARS = new Set(["not_eligible", "blocked", "too_many_holds"]);
export const WORKING = { label: "working", disabled: true };

/** @param {SaleWatch} watch */
function saleClock({ status, sale }) {
  if (status === "upcoming" && sale.startsAt) {
    return { label: "opensIn", until: sale.startsAt };
  }
  return SELLING.has(status) && sale.endsAt ? { label: "endsIn", until: sale.endsAt } : undefined;
}

/** @param {string | undefined} status */
const isWorthChoosing = (status) => NOT_YET.has(status) || SELLING.has(status) || status === "paused";

/** @param {string | undefined} status @param {Choice} choice */
function buyButton(status, choice) {
  if (CLOSED.has(status)) {
    return { label: "findOrder", quiet: true };
  }
  if (isWorthChoosing(status) && choice.units === 0) {
    return { label: "chooseFirst", disabled: true };
  }
  if (SELLING.has(status)) {
    return { label: status === "open" ? "buy" : "tryAgain" };
  }
  return NOT_YET.has(status) ? { label: "buy", disabled: true } : undefined;
}

/** @param {Purchase} purchase @param {string | undefined} status */
function refusalNote({ refusal, shortage }, status) {
  if (shortage && status === "open") {
    return shortage;
  }
  // With nothing picked, the call can only find an order.
  if (CLOSED.has(status) && [status, "invalid"].includes(refusal)) {
    return "noOrder";
  }
  if (refusal === status && status === "all_held") {
    return "stillHeld";
  }
  const explained = ["not_started", "not_your_turn", "no_such_sale", "not_enough", ...SELLING, ...CLOSED];
  return refusal && !explained.includes(refusal) ? "failed" : undefined;
}

/** @type {typeof describe} */
function saleView(watch, purchase, loginUrl) {
  const { refusal, choice } = purchase;
  const { status, trouble } = watch;
  const picking = isWorthChoosing(status);
  const state = trouble === "offline" ? trouble : (status ?? trouble ?? "loading");
  const clock = saleClock(watch);
  if (isSignedIn()) {
    return { state, clock, picking, note: refusalNote(purchase, status), buy: buyButton(status, choice) };
  }
  const lapsed = refusal === "unauthorized";
  const quiet = CLOSED.has(status) && !lapsed;
  return {
    state: state === "open" || lapsed ? "signed_out" : state,
    clock,
    picking,
    note: lapsed ? "signInAgain" : undefined,
    link: status && loginUrl && { label: quiet ? "signInToFind" : "signIn", url: loginUrl, quiet },
  };
}

/** @type {(order: Order, purchase: Purchase) => View} */
function heldView(order, { offline, cancelling }) {
  const seconds = secondsUntil(order.expiresAt);
  const trouble = offline && "offline";
  if (seconds === 0) {
    return { state: "overdue", order, note: trouble };
  }
  return {
    state: "held",
    order,
    note: trouble || (cancelling && "cancelling") || (seconds <= LAST_CALL_SECONDS && "lastCall"),
    clock: { label: "payWithin", until: order.expiresAt },
    link: !cancelling && order.checkoutUrl && { label: "pay", url: order.checkoutUrl },
    cancel: { label: "cancel", quiet: true, disabled: cancelling },
  };
}

/** @type {(order: Order, watch: SaleWatch, purchase: Purchase) => View} */
export function orderView(order, watch, purchase) {
  if (order.state === "held") {
    return heldView(order, purchase);
  }
  const mayRetry = order.state !== "confirmed" && SELLING.has(watch.status);
  const again = { label: "tryAgain", disabled: purchase.choice.units === 0 };
  return { state: order.takenBack ? "taken_back" : order.state, order, picking: mayRetry, buy: mayRetry && again };
}

/** @type {(watch: SaleWatch, purchase: Purchase, loginUrl?: string) => View} */
export function describe(watch, purchase, loginUrl) {
  if (purchase.waiting) {
    return { state: purchase.waiting, buy: WORKING };
  }
  if (purchase.order) {
    return orderView(purchase.order, watch, purchase);
  }
  if (purchase.orderId && isSignedIn()) {
    return { state: purchase.offline ? "offline" : "finding", buy: WORKING };
  }
  return purchase.refusal && BARS.has(purchase.refusal)
    ? { state: purchase.refusal }
    : saleView(watch, purchase, loginUrl);
}
