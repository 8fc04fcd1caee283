// Decides what the buyer is shown: a state, a note, a countdown and actions. Notes and labels are names in the wording.
import { secondsUntil } from "./clock.js";
import { isLive } from "./purchase.js";
import { BARS } from "./refusal.js";
import { hasLapsed, isSignedIn } from "./session.js";

/** @import { Choice } from "./choice.js" */
/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Order, View } from "./types.js" */

const LAST_CALL_SECONDS = 60;
/** @type {Set<string | undefined>} */
const SELLING = new Set(["open", "all_held"]);
/** @type {Set<string | undefined>} */
const NOT_YET = new Set(["preparing", "upcoming"]);
/** @type {Set<string | undefined>} */
const CLOSED = new Set(["sold_out", "paused", "ended"]);

export const WORKING = { label: "working", disabled: true };

/**
 * The shop may lift a bar at any time, and only another click can tell.
 * @type {(code: string | undefined) => View | undefined}
 */
export const barView = (code) =>
  code && BARS.has(code) ? { state: code, buy: code !== "line_full" && { label: "tryAgain", quiet: true } } : undefined;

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
function refusalNote({ refusal: { code, shortage } }, status) {
  if (shortage && status === "open") {
    return shortage;
  }
  if (code === "no_such_order") {
    return "noOrder";
  }
  if (code === status && status === "all_held") {
    return "stillHeld";
  }
  const explained = ["not_started", "not_your_turn", "no_such_sale", "not_enough", ...SELLING, ...CLOSED];
  return code && !explained.includes(code) ? "failed" : undefined;
}

/**
 * The sale and the buyer's click, whatever order they had before.
 * @type {typeof describe}
 */
export function saleView(watch, purchase, loginUrl) {
  const { status, trouble } = watch;
  const picking = isWorthChoosing(status);
  const state = trouble === "offline" ? trouble : (status ?? trouble ?? "loading");
  const clock = saleClock(watch);
  if (!isSignedIn()) {
    const quiet = CLOSED.has(status);
    return {
      state: state === "open" ? "signed_out" : state,
      clock,
      picking,
      note: hasLapsed() && "signInAgain",
      link: status && loginUrl && { label: quiet ? "signInToFind" : "signIn", url: loginUrl, quiet },
    };
  }
  if (purchase.waiting) {
    return { state: purchase.waiting, buy: WORKING };
  }
  if (purchase.isFetching) {
    return { state: purchase.offline ? "offline" : "finding", buy: WORKING };
  }
  const buy = purchase.isSearching ? WORKING : buyButton(status, purchase.choice);
  return barView(purchase.refusal.code) ?? { state, clock, picking, note: refusalNote(purchase, status), buy };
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
  return {
    state: order.takenBack ? "taken_back" : order.state,
    order,
    note: refusalNote(purchase, watch.status) ?? (CLOSED.has(purchase.refusal.code) && "nothingToBuy"),
    picking: mayRetry,
    buy: mayRetry && again,
  };
}

/** @type {(watch: SaleWatch, purchase: Purchase, loginUrl?: string) => View} */
export function describe(watch, purchase, loginUrl) {
  const { order, checked } = purchase;
  const plain = saleView(watch, purchase, loginUrl);
  if (!isSignedIn() || purchase.waiting || purchase.isFetching || BARS.has(plain.state)) {
    return plain;
  }
  if (purchase.isPendingElsewhere && !isLive(order)) {
    return { state: "pending", buy: WORKING };
  }
  if (order) {
    return orderView(order, watch, purchase);
  }
  if (checked || NOT_YET.has(watch.status)) {
    return plain;
  }
  // A slow look-up keeps nobody from buying, since a click finds a live order too.
  const isUnsure = watch.status && plain.state !== "offline";
  return watch.hasJustStarted ? { state: "loading" } : { ...plain, note: plain.note || (isUnsure && "stillLooking") };
}
