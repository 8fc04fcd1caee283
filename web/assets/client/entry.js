// One buyer's entry in a draw. The edge caches the draw, so that is polled. The buyer's standing reaches the backend,
// so it is asked for only when the draw shows that it has changed.
import { read } from "./api.js";
import { pause, pauseToPoll, untilDecided } from "./pace.js";
import { Refusal } from "./refusal.js";

/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Answer, Draw, Standing } from "./types.js" */

/** @type {Record<string, number>} */
const UNHURRIED_SECONDS = { awaiting_beacon: 10, paused: 10, finished: 300, called_off: 300 };
const WITH_ORDER_SECONDS = 60;
// Where entries wait for different items, any unit that is given out may be this buyer's.
const BETWEEN_STANDINGS_MILLIS = 30_000;

/** @param {Draw | undefined} draw */
const winnersOf = (draw) => (draw ? draw.offered - draw.passedOver - draw.waiting : 0);

export class Entry {
  /** @type {Draw | undefined} */
  draw; // the last draw answer
  /** @type {Standing | undefined} */
  standing; // what is known of this buyer's entry, if there is one
  /** @type {{ at: number, draw?: Draw }} */
  lastAsked = { at: 0 }; // when it was last asked for, and the draw as it stood then
  checked = false; // whether the backend has said if there is one
  /** @type {string | undefined} */
  waiting; // why a click is not decided yet
  /** @type {string | undefined} */
  trouble; // why the draw or the standing cannot be read just now
  asking = false;
  changes = 0; // so that an answer from before a change is dropped
  mayHaveEnteredElsewhere = false;

  /** @param {SaleWatch} saleWatch @param {Purchase} purchase */
  constructor(saleWatch, purchase) {
    this.saleWatch = saleWatch;
    this.purchase = purchase;
    this.refusal = new Refusal(saleWatch);
  }

  get isOver() {
    return ["finished", "called_off"].includes(this.draw?.phase ?? "");
  }

  get isClosed() {
    return this.saleWatch.status === "ended" || Boolean(this.draw && this.draw.phase !== "entering");
  }

  // 0 or less once this buyer's turn has come. The cached draw may be older than the standing.
  get place() {
    return Math.min(this.standing?.place ?? this.rank, this.rank - this.offered);
  }

  get rank() {
    return this.standing?.rank ?? Number.POSITIVE_INFINITY;
  }

  get offered() {
    return this.draw?.offered ?? 0;
  }

  // Whether the ranking has reached this buyer since their standing was read.
  get turnHasCome() {
    return this.standing?.place
      ? this.place <= 0
      : this.rank <= this.offered && this.rank > (this.lastAsked.draw?.offered ?? 0);
  }

  get mayHaveBeenServed() {
    const { at, draw } = this.lastAsked;
    const isDue = this.isOver || performance.now() - at > BETWEEN_STANDINGS_MILLIS;
    return isDue && this.rank <= this.offered && winnersOf(this.draw) > winnersOf(draw);
  }

  get standingIsOutdated() {
    const isRanked = Boolean(this.draw?.seed);
    switch (this.standing?.state) {
      case undefined:
        return isRanked && this.mayHaveEnteredElsewhere;
      case "entered":
        return isRanked || !this.standing.ticket;
      case "waiting":
        return this.turnHasCome || this.mayHaveBeenServed;
      case "won":
        return !this.purchase.order && !this.purchase.isFetching; // a lagging replica did not know the order yet
      default:
        return false;
    }
  }

  async enter() {
    const { choice } = this.purchase;
    this.waiting = "pending";
    this.refusal.forget();
    const { body, code } = await this.saleWatch.click("entries", choice.query, (answer) => {
      this.waiting = answer.code;
    });
    if (!code) {
      this.changes++;
      this.standing = { ...body, ...this.standing, ...choice.goods };
    } else if (code === "not_started") {
      await pause(0.5);
      await this.saleWatch.refresh(); // the opening may have been moved
    } else if (["paused", "ended", "no_such_sale"].includes(code)) {
      this.saleWatch.learn(code);
    }
    this.refusal.note(code);
    this.waiting = undefined;
  }

  async watch() {
    while (!this.saleWatch.stopped) {
      // Until the close, the sale's status tells all that changes.
      if (!this.draw || this.isClosed) {
        await this.refreshDraw();
      }
      if (this.saleWatch.token && !this.asking && this.standingIsOutdated) {
        await pause(Math.random() * this.saleWatch.pollSeconds); // every entrant hears of the ranking at once
        await this.askStanding();
      }
      const unhurried = this.purchase.order ? WITH_ORDER_SECONDS : UNHURRIED_SECONDS[this.draw?.phase ?? ""];
      await pauseToPoll(this.saleWatch.pollSeconds, this.standingIsOutdated ? 0 : unhurried);
    }
  }

  async refreshDraw() {
    const { body, code } = await untilDecided(() => read(`${this.saleWatch.path}/draw`), this.noteTrouble);
    this.trouble = undefined;
    if (code) {
      return;
    }
    this.draw = body;
    if (body.phase === "entering") {
      this.mayHaveEnteredElsewhere = true;
      if (this.saleWatch.status === "ended") {
        await this.saleWatch.refresh(); // the close may have been moved
      }
    }
  }

  async askStanding() {
    if (this.asking) {
      return;
    }
    this.asking = true;
    this.mayHaveEnteredElsewhere &&= !this.draw?.seed;
    const { changes } = this;
    const asked = { at: performance.now(), draw: this.draw };
    const { body, code } = await this.saleWatch.ask("GET", `${this.saleWatch.path}/entries/mine`, this.noteTrouble);
    if (!code && changes === this.changes) {
      this.takeStanding(body);
      this.lastAsked = asked;
    }
    this.trouble = undefined;
    this.checked = true;
    this.asking = false;
  }

  /** @param {Standing} standing */
  takeStanding(standing) {
    const { choice } = this.purchase;
    // It may have been made or changed on another device. A change that the buyer has begun here is left alone.
    if (standing.quantity && !this.waiting && (!this.standing || choice.matches(this.standing))) {
      choice.takeGoods(standing);
    }
    this.standing = standing;
    this.purchase.follow(standing.orderId);
  }

  /** @param {Answer} answer */
  noteTrouble = ({ code }) => {
    this.trouble = code;
  };
}
