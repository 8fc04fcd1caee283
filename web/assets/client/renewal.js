// Has a sign-in renewed before it runs out at a bad moment. Each try is noted for all tabs and uses up its occasion,
// so neither short-lived tokens nor a buyer who comes back without one can start a loop.
import { serverNow } from "./clock.js";
import { outlastsATrip, sharedMemoryOf } from "./memory.js";
import { expiry, isSignedIn } from "./session.js";

// In seconds. A token that does not outlast the opening by `needed` is renewed between `from` and `to` before it,
// at random, so that the shop's login gets no rush. The second occasion is for tokens that live only minutes.
const BEFORE_THE_OPENING = [
  { from: 300, to: 120, needed: 300 },
  { from: 40, to: 20, needed: 60 },
];
const LAST_SECONDS = 5;
const SHORTEST_LIFE_SECONDS = 60;
// The states in which a buyer has something left to do or to hear, and no click is undecided.
const UNDER_WAY = new Set(
  `signed_out preparing upcoming open all_held paused held overdue line_open line_moving in_shuffle queueing your_turn
  draw_upcoming draw_open entered drawing in_line`.split(/\s+/),
);

const memory = sharedMemoryOf("buyer");

/**
 * @param {{ now: number, opening: number, expiry: number, lastTry: number }} times In seconds
 * @param {number} spread From 0 to 1
 */
export function isRenewalDue({ now, opening, expiry, lastTry }, spread) {
  if (now >= opening) {
    return now >= expiry - LAST_SECONDS && lastTry < expiry - SHORTEST_LIFE_SECONDS;
  }
  // Whoever can still click at the opening is not taken away just before it.
  if (now > opening - LAST_SECONDS && expiry > opening) {
    return false;
  }
  return BEFORE_THE_OPENING.some(
    ({ from, to, needed }) =>
      expiry < opening + needed && now >= opening - from + spread * (from - to) && lastTry < opening - from,
  );
}

export class Renewal {
  /** @type {(() => unknown) | undefined} */
  signInAgain;
  #spread = Math.random();
  #wasSignedIn = false; // a sign-in that ran out before this visit sends nobody away

  /** @param {string | undefined} startsAt */
  #timesFor(startsAt = "") {
    return {
      now: serverNow() / 1000,
      opening: Date.parse(startsAt) / 1000,
      expiry: expiry() / 1000,
      lastTry: Number(memory.get("renewed")),
    };
  }

  /**
   * What to tell a buyer whose token does not last until the opening.
   * @param {string | undefined} startsAt
   */
  warning(startsAt) {
    const times = this.#timesFor(startsAt);
    if (!(isSignedIn() && times.now < times.opening && times.expiry <= times.opening)) {
      return undefined;
    }
    const willTry = this.signInAgain && outlastsATrip && isRenewalDue({ ...times, now: times.opening - 1 }, 1);
    return willTry ? "willRenew" : "mustRenew";
  }

  /**
   * @param {string} state
   * @param {string | undefined} startsAt
   * @param {boolean} isLine A place needs its token even in a hidden tab
   */
  renewIfDue(state, startsAt, isLine) {
    const times = this.#timesFor(startsAt);
    this.#wasSignedIn ||= isSignedIn() && times.now < times.expiry;
    const matters = UNDER_WAY.has(state) && (!document.hidden || isLine || times.now < times.opening);
    const canTry = this.signInAgain && outlastsATrip && navigator.onLine && this.#wasSignedIn;
    if (matters && canTry && isRenewalDue(times, this.#spread)) {
      memory.set("renewed", String(times.now));
      this.signInAgain?.();
    }
  }
}
