// One buyer's purchase: ask until it is decided, follow the order, and give it back.
import { cancelOrder, getOrder, isSignedIn, placeOrder } from "./api.js";
import { secondsUntil } from "./clock.js";
import { memory } from "./memory.js";
import { pause, pauseToPoll, untilDecided } from "./pace.js";

// Order polls reach the backend, so they thin out to this.
const MAX_ORDER_POLL_SECONDS = 20;
const SALE_REFUSALS = new Set(["all_held", "sold_out", "paused", "ended", "no_such_sale"]);

export class Purchase {
  order; // the last order answer
  waiting; // why a click is not decided yet
  refusal; // why the last click got nothing
  shortage; // that answer, if it was about one item or about the count
  offline = false; // whether the last call about the order went unanswered
  cancelling = false;

  constructor(saleWatch, choice) {
    this.saleWatch = saleWatch;
    this.choice = choice;
  }

  get orderId() {
    return memory.get("order");
  }

  // Takes up what this tab was doing before a reload.
  resume() {
    if (isSignedIn() && memory.get("buying")) {
      this.buy();
    } else if (this.orderId) {
      this.follow(this.orderId);
    }
  }

  async buy() {
    this.waiting = "pending";
    this.forgetRefusal();
    this.forgetOrder();
    memory.set("buying", "yes");
    const { body, code } = await untilDecided(
      () => placeOrder(this.saleWatch.id, this.choice.query),
      (answer) => {
        this.waiting = answer.code;
      },
    );
    if (!code) {
      this.follow(body.orderId);
    }
    memory.forget("buying");
    if (code === "not_started") {
      await pause(0.5);
      await this.saleWatch.refresh(); // the opening may have been moved
    } else if (body?.item || code === "not_enough") {
      this.shortage = body;
      this.saleWatch.learnOfItem(body.item, code === "not_enough" ? "open" : code);
    } else if (SALE_REFUSALS.has(code)) {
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

  async follow(id) {
    memory.set("order", id);
    for (let polls = 1; this.orderId === id && isSignedIn(); polls++) {
      await this.ask(id, getOrder);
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
    this.cancelling = true;
    if ((await this.ask(id, cancelOrder)) === "not_held") {
      await this.ask(id, getOrder);
    }
    this.cancelling = false;
  }

  async ask(id, call) {
    const { body, code } = await untilDecided(
      () => call(id),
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
    memory.forget("order");
    this.order = undefined;
  }
}
