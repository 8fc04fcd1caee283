// Decides what the buyer is shown in a draw, in the terms of view.js.
import { hasLapsed, isSignedIn } from "./session.js";
import { barView, orderView, WORKING } from "./view.js";

/** @import { Entry } from "./entry.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Standing, View } from "./types.js" */

/** @type {Record<string, string>} */
const NOT_OPEN = { preparing: "preparing", upcoming: "draw_upcoming", paused: "paused", no_such_sale: "no_such_sale" };
/** @type {Record<string, string>} */
const DRAWING_NOTES = { awaiting_beacon: "awaitingBeacon", paused: "linePaused" };
const EXPLAINED_REFUSALS = new Set(["not_started", "paused", "ended", "no_such_sale", "not_eligible"]);

/** @param {string} state */
const isWorthChoosing = (state) => ["preparing", "draw_upcoming", "draw_open", "paused"].includes(state);

/** @param {SaleWatch} watch @param {Entry} entry */
function entriesClock({ status, sale }, entry) {
  if (status === "upcoming" && sale.startsAt) {
    return { label: "entriesOpenIn", until: sale.startsAt };
  }
  return !entry.isClosed && sale.endsAt ? { label: "entriesCloseIn", until: sale.endsAt } : undefined;
}

// The draw as it looks to someone with no entry.
/** @param {SaleWatch} watch @param {Entry} entry */
function publicState({ status, trouble }, entry) {
  if (entry.isClosed) {
    return entry.draw?.phase === "called_off" ? "called_off" : "entries_closed";
  }
  return status ? (NOT_OPEN[status] ?? "draw_open") : (trouble ?? "loading");
}

/** @type {typeof describeDraw} */
function signedOutView(watch, entry, loginUrl) {
  const state = publicState(watch, entry);
  return {
    state: state === "draw_open" ? "signed_out" : state,
    picking: isWorthChoosing(state),
    note: hasLapsed() && "signInAgain",
    link: watch.status && loginUrl && { label: entry.isClosed ? "signInForResult" : "signIn", url: loginUrl },
  };
}

/** @type {typeof describeDraw} */
function newcomerView(watch, entry) {
  const { waiting } = entry;
  const refusal = entry.refusal.code;
  if (waiting) {
    return { state: waiting === "pending" ? "entering" : waiting, buy: WORKING };
  }
  const bar = barView(refusal);
  if (bar) {
    return bar;
  }
  if (!entry.checked && (entry.isClosed || watch.hasJustStarted)) {
    return { state: entry.trouble ?? "loading" };
  }
  const state = publicState(watch, entry);
  const failed = refusal && !EXPLAINED_REFUSALS.has(refusal) && "failed";
  if (entry.isClosed) {
    return { state, note: failed || "noEntry" };
  }
  const mayOpen = watch.status && state !== "no_such_sale";
  const hasChosen = entry.purchase.choice.units > 0;
  const buy = { label: hasChosen ? "enter" : "chooseFirst", disabled: !hasChosen || state !== "draw_open" };
  return { state, note: failed, picking: isWorthChoosing(state), buy: mayOpen && buy };
}

// An entry can be changed until the close.
/** @type {(standing: Standing, watch: SaleWatch, entry: Entry) => View} */
function enteredView(standing, { status }, { waiting, refusal: { code }, purchase: { choice } }) {
  const differs = standing.quantity && choice.units > 0 && !choice.matches(standing);
  const change = differs && { label: "changeEntry", disabled: status !== "open" };
  return {
    state: "entered",
    note: differs && (code && !EXPLAINED_REFUSALS.has(code) ? "failed" : "entryUnchanged"),
    picking: !waiting,
    buy: waiting ? WORKING : change,
  };
}

/** @type {(standing: Standing, watch: SaleWatch, entry: Entry) => View} */
function entrantView(standing, watch, entry) {
  const { draw, purchase } = entry;
  if (purchase.order) {
    return { ...orderView(purchase.order, watch, purchase), picking: false, buy: undefined }; // a draw gives no second try
  }
  if (standing.reason) {
    return { state: standing.reason === "blocked" ? "blocked" : "passed_over" };
  }
  if (standing.state === "won" || (standing.state === "waiting" && entry.turnHasCome)) {
    return { state: "finding" };
  }
  if (standing.state === "lost" || (entry.isOver && !entry.standingIsOutdated)) {
    return { state: standing.rank ? "not_drawn" : "called_off" };
  }
  // Until the first units are given out, the winners have places in line too.
  if (standing.state === "waiting" && entry.place < standing.rank) {
    const where = standing.place ? { place: entry.place } : { rank: standing.rank };
    return { state: "in_line", ...where, note: draw?.phase === "paused" && "linePaused" };
  }
  if (!entry.isClosed) {
    return enteredView(standing, watch, entry);
  }
  return { state: "drawing", note: DRAWING_NOTES[draw?.phase ?? ""] };
}

/** @type {(entry: Entry) => View["receipt"]} */
function receiptOf({ standing, draw }) {
  if (!standing?.ticket || !draw) {
    return undefined;
  }
  const { seedHash, beacon, seed } = draw;
  return { ticket: standing.ticket, seedHash, beacon, rank: standing.rank, isDrawn: Boolean(seed) };
}

/** @type {(watch: SaleWatch, entry: Entry, loginUrl?: string) => View} */
export function describeDraw(watch, entry, loginUrl) {
  const { standing } = entry;
  const signedInView = () => (standing ? entrantView(standing, watch, entry) : newcomerView(watch, entry));
  const view = isSignedIn() ? signedInView() : signedOutView(watch, entry, loginUrl);
  const offline = [watch.trouble, entry.trouble].includes("offline") && view.state !== "offline";
  return {
    clock: entriesClock(watch, entry),
    receipt: isSignedIn() && receiptOf(entry),
    goods: isSignedIn() && standing,
    ...view,
    note: view.note || (offline && "reconnecting"),
  };
}

/** @param {SaleWatch} watch @param {Entry} entry */
export const badgeOfDraw = (watch, entry) => (entry.isClosed && !entry.isOver ? "entries_closed" : watch.status);
