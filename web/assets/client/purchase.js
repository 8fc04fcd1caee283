// One buyer's purchase: ask until it is decided, follow the order, and give it back. The order is the server's word,
// so it is the same in every tab and on every device.
import { secondsUntil } from "./clock.js";
import { pause, pauseToPoll } from "./pace.js";
import { Refusal } from "./refusal.js";

/** @import { Choice } from "./choice.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Order } from "./types.js" */

// Order polls reach the backend, so they thin out to this.
const MAX_ORDER_POLL_SECONDS = 20;
// A payment that was made in time may be reported after the hold has run out.
const POLLS_AFTER_EXPIRY = 10;
const SALE_REFUSALS = new Set(["all_held", "sold_out", "paused", "ended", "no_such_sale"]);

/** @param {Order | undefined} order */
export const isLive = (order) => order?.state === "held" || order?.state === "confirmed";

/** @param {Order} order */
const stageOf = ({ state }) => ({ held: 0, confirmed: 1, expired: 2, cancelled: 2, refunded: 2 })[state];

// An order never goes back, nor does a buyer to an earlier order, but a slow answer may say so.
/** @param {Order} order @param {Order} known */
const isBehind = (order, known) =>
  order.orderId === known.orderId
    ? stageOf(order) < stageOf(known)
    : order.orderId !== known.replacedBy && Date.parse(order.createdAt) < Date.parse(known.createdAt);

export class Purchase {
  /** @type {Order | undefined} */
  order; // the buyer's newest
  /** @type {string | undefined} */
  waiting; // why a click is not decided yet
  checked = false; // whether the server has said if there is an order
  isPendingElsewhere = false; // whether a click that this page did not send is undecided
  isSearching = false; // whether the buyer waits for a look-up that they asked for
  offline = false; // whether the last call about the order went unanswered
  cancelling = false;
  /** @type {Set<string>} */
  #knownIds = new Set();
  /** @type {Set<string>} */
  #awaitedIds = new Set();
  /** @type {Promise<void> | undefined} */
  #lookingUp;

  /** @param {SaleWatch} saleWatch @param {Choice} choice */
  constructor(saleWatch, choice) {
    this.saleWatch = saleWatch;
    this.choice = choice;
    this.refusal = new Refusal(saleWatch);
  }

  // Whether an order is known only by its id so far.
  get isFetching() {
    return this.#awaitedIds.size > 0;
  }

  async buy() {
    this.waiting = "pending";
    this.refusal.forget();
    const { body, code } = await this.saleWatch.click("orders", this.choice.query, (answer) => {
      this.waiting = answer.code;
    });
    const shortage = code && (body?.item || code === "not_enough") ? body : undefined;
    if (!code) {
      this.follow(body.orderId);
    } else if (code === "not_started") {
      await pause(0.5);
      await this.saleWatch.refresh(); // the opening may have been moved
    } else if (shortage) {
      this.saleWatch.learnOfItem(body.item, code === "not_enough" ? "open" : code);
    } else if (SALE_REFUSALS.has(code)) {
      this.saleWatch.learn(code);
    }
    this.refusal.note(code, shortage);
    this.waiting = undefined;
  }

  // The item of which the last click found none, while another can be had in its place.
  get missedItem() {
    const { code, shortage } = this.refusal;
    return this.saleWatch.status === "open" && code !== "not_enough" ? shortage?.item : undefined;
  }

  // Asks for the buyer's order, wherever it was made. It never buys.
  lookUp() {
    this.#lookingUp ??= this.#askForMine().finally(() => {
      this.#lookingUp = undefined;
    });
    return this.#lookingUp;
  }

  // A look-up that the buyer asked for, so they are told of an empty answer too.
  async search() {
    this.isSearching = true;
    this.refusal.forget();
    await Promise.all([this.lookUp(), this.saleWatch.refresh()]);
    this.refusal.note(this.order ? undefined : "no_such_order");
    this.isSearching = false;
  }

  /** @param {string | undefined} id Of an order that a click, a standing or an older order has named */
  async follow(id) {
    if (id && !this.#knownIds.has(id) && !this.#awaitedIds.has(id)) {
      this.#awaitedIds.add(id);
      await this.#askAbout(id, "GET");
      this.#awaitedIds.delete(id);
    }
  }

  async giveBack() {
    const id = this.order?.orderId;
    if (!id) {
      return;
    }
    this.cancelling = true;
    if ((await this.#askAbout(id, "POST", "/cancel")) === "not_held") {
      await this.#askAbout(id, "GET");
    }
    this.cancelling = false;
  }

  async #askForMine() {
    const { body, code } = await this.saleWatch.ask("GET", `${this.saleWatch.path}/orders/mine`, (answer) => {
      this.isPendingElsewhere = answer.code === "pending";
    });
    this.isPendingElsewhere = false;
    this.checked = true;
    if (!code) {
      this.#take(body);
    }
  }

  /** @param {string} id @param {string} method */
  async #askAbout(id, method, action = "") {
    const { body, code } = await this.saleWatch.ask(method, `/api/orders/${id}${action}`, (answer) => {
      this.offline = answer.code === "offline";
    });
    this.offline = false;
    if (!code) {
      this.#take(body);
    }
    return code;
  }

  /** @param {Order} order */
  #take(order) {
    const known = this.order;
    this.#knownIds.add(order.orderId);
    if (known && isBehind(order, known)) {
      return;
    }
    this.order = order;
    if (isLive(order)) {
      this.refusal.forget();
    }
    if (order.orderId !== known?.orderId) {
      this.#poll(order.orderId);
    } else if (isLive(known) && !isLive(order)) {
      this.lookUp(); // they may have ordered again elsewhere
    }
    this.follow(order.replacedBy); // the payment was in time after all
  }

  /** @param {string} id */
  async #poll(id) {
    for (let polls = 1, left = POLLS_AFTER_EXPIRY; this.order?.orderId === id; polls++) {
      const { state, expiresAt } = this.order;
      if (state !== "held" && !(state === "expired" && left-- > 0)) {
        return;
      }
      const untilDeadline = state === "held" ? Math.max(secondsUntil(expiresAt), 5) : MAX_ORDER_POLL_SECONDS;
      await pauseToPoll(this.saleWatch.pollSeconds, Math.min(2 * polls, MAX_ORDER_POLL_SECONDS, untilDeadline));
      await this.#askAbout(id, "GET");
    }
  }
}
