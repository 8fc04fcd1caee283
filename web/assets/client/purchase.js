// One buyer's purchase: ask until it is decided, follow the order, and give it back.
import { call, isSignedIn, token } from "./api.js";
import { secondsUntil } from "./clock.js";
import { pause, pauseToPoll, untilDecided } from "./pace.js";

/** @import { Choice } from "./choice.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Order, Shortage } from "./types.js" */

// Order polls reach the backend, so they thin out to this.
const MAX_ORDER_POLL_SECONDS = 20;
const SALE_REFUSALS = new Set(["all_held", "sold_out", "paused", "ended", "no_such_sale"]);

export class Purchase {
  /** @type {Order | undefined} */
  order; // the last order answer
  /** @type {string | undefined} */
  waiting; // why a click is not decided yet
  /** @type {string | undefined} */
  refusal; // why the last click got nothing
  /** @type {Shortage | undefined} */
  shortage; // that answer, if it was about one item or about the count
  offline = false; // whether the last call about the order went unanswered
  cancelling = false;

  /** @param {SaleWatch} saleWatch @param {Choice} choice */
  constructor(saleWatch, choice) {
    this.saleWatch = saleWatch;
    this.choice = choice;
  }

  get orderId() {
    return this.saleWatch.memory.get("order");
  }

  // Takes up what this tab was doing before a reload, but never another buyer's click.
  resume() {
    if (isSignedIn() && this.saleWatch.memory.get("buying") === token()) {
      this.buy();
    } else if (this.orderId) {
      this.follow(this.orderId);
    }
  }

  async buy() {
    this.waiting = "pending";
    this.forgetRefusal();
    this.forgetOrder();
    const buyer = token();
    this.saleWatch.memory.set("buying", buyer ?? "");
    const { body, code } = await untilDecided(
      () => call("POST", `${this.saleWatch.path}/orders${this.choice.query}`, buyer),
      (answer) => {
        this.waiting = answer.code;
      },
    );
    if (!code) {
      this.follow(body.orderId);
    }
    this.saleWatch.memory.forget("buying");
    if (code === "not_started") {
      await pause(0.5);
      await this.saleWatch.refresh(); // the opening may have been moved
    } else if (code && (body?.item || code === "not_enough")) {
      this.shortage = body;
      this.saleWatch.learnOfItem(body.item, code === "not_enough" ? "open" : code);
    } else if (code && SALE_REFUSALS.has(code)) {
      this.saleWatch.learn(code);
    }
    this.refusal = code;
    this.waiting = undefined;
  }

  // The item of which the last click found none, while another can be had in its place.
  get missedItem() {
    return this.saleWatch.status === "open" && this.refusal !== "not_enough" ? this.shortage?.item : undefined;
  }

  forgetRefusal() {
    this.refusal = undefined;
    this.shortage = undefined;
  }

  /** @param {string} id @returns {Promise<void>} */
  async follow(id) {
    this.saleWatch.memory.set("order", id);
    for (let polls = 1; this.orderId === id && isSignedIn() && !this.saleWatch.stopped; polls++) {
      await this.ask(id, "GET");
      if (this.order?.replacedBy) {
        return this.follow(this.order.replacedBy); // the payment was in time after all
      }
      if (this.order && this.order.state !== "held") {
        return;
      }
      const untilDeadline = this.order ? secondsUntil(this.order.expiresAt) : 0;
      const unhurried = Math.min(2 * polls, MAX_ORDER_POLL_SECONDS, Math.max(untilDeadline, 5));
      await pauseToPoll(this.saleWatch.pollSeconds, unhurried);
    }
  }

  async giveBack() {
    const id = this.orderId;
    if (!id) {
      return;
    }
    this.cancelling = true;
    if ((await this.ask(id, "POST", "/cancel")) === "not_held") {
      await this.ask(id, "GET");
    }
    this.cancelling = false;
  }

  /** @param {string} id @param {string} method */
  async ask(id, method, action = "") {
    const { body, code } = await untilDecided(
      () => call(method, `/api/orders/${id}${action}`),
      (answer) => {
        this.offline = answer.code === "offline";
      },
    );
    this.offline = false;
    if (this.orderId === id) {
      this.takeOrder(body, code);
    }
    return code;
  }

  /** @param {Order | undefined} order @param {string | undefined} code */
  takeOrder(order, code) {
    // An order never goes back to held, but a slow answer may say so.
    const outdated = order?.state === "held" && this.order && this.order.state !== "held";
    if (code === "unauthorized") {
      this.order = undefined; // its id stays, for when the buyer has signed in again
      this.refusal = code;
    } else if (code === "no_such_order") {
      this.forgetOrder(); // another buyer has signed in
    } else if (!code && !outdated) {
      this.order = order;
    }
  }

  forgetOrder() {
    this.saleWatch.memory.forget("order");
    this.order = undefined;
  }
}
