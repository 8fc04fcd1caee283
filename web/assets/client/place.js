// One buyer's place in a line. The edge answers for it, and each question shows that the buyer is still there.
import { read } from "./api.js";
import { serverNow } from "./clock.js";
import { pause } from "./pace.js";
import { Refusal } from "./refusal.js";

/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { Answer, Standing } from "./types.js" */

const LOOK_SECONDS = 0.2;
const NEAR_SECONDS = 1.5;
// Well within the 3 minutes after which no unit waits for a buyer.
const FAR_SECONDS = 40;
const NEAR_PLACES = 50;
// A whole line wants its ranks at the opening.
const RANKS_PER_SECOND = 30_000;
const LONGEST_SPREAD_SECONDS = 15;

export class Place {
  /** @type {Standing | undefined} */
  standing;
  checked = false; // whether the edge has said if there is one
  /** @type {string | undefined} */
  waiting; // why joining or leaving is not decided yet
  /** @type {string | undefined} */
  trouble; // why the standing cannot be read just now
  /** @type {string | undefined} */
  seedHash;
  askedAt = Number.NEGATIVE_INFINITY;
  changes = 0; // so that an answer from before a change is dropped
  spread = Math.random();

  /** @param {SaleWatch} saleWatch @param {Purchase} purchase */
  constructor(saleWatch, purchase) {
    this.saleWatch = saleWatch;
    this.purchase = purchase;
    this.refusal = new Refusal(saleWatch);
  }

  // The sale's status may be newer than the standing.
  get place() {
    const { rank = 0, place = rank } = this.standing ?? {};
    return Math.max(1, Math.min(place, rank - (this.saleWatch.sale.line?.admitted ?? 0)));
  }

  get secondsBetweenQuestions() {
    const { line, startsAt = "" } = this.saleWatch.sale;
    const units = line ? line.free + line.held : 0;
    switch (this.standing?.state) {
      case "entered": {
        const spreadSeconds = this.spread * Math.min((line?.length ?? 0) / RANKS_PER_SECOND, LONGEST_SPREAD_SECONDS);
        return serverNow() >= Date.parse(startsAt) + 1000 * spreadSeconds ? 0.5 : FAR_SECONDS;
      }
      case "waiting":
        return units > 0 && this.place <= 2 * units + NEAR_PLACES ? NEAR_SECONDS : FAR_SECONDS;
      case "admitted":
        return NEAR_SECONDS;
      default:
        return FAR_SECONDS; // another device may join
    }
  }

  async watch() {
    while (!this.saleWatch.stopped) {
      const isDue = performance.now() - this.askedAt >= 1000 * this.secondsBetweenQuestions * (1 + this.spread / 4);
      if (this.saleWatch.token && isDue && !this.waiting) {
        await this.askStanding();
      }
      await pause(LOOK_SECONDS);
    }
  }

  askSoon() {
    this.askedAt = Number.NEGATIVE_INFINITY;
  }

  join() {
    return this.change((onUndecided) => this.saleWatch.click("entries", "", onUndecided));
  }

  leave() {
    return this.change((onUndecided) => this.saleWatch.ask("DELETE", this.path, onUndecided));
  }

  get path() {
    return `${this.saleWatch.path}/entries/mine`;
  }

  /** @param {(onUndecided: (answer: Answer) => void) => Promise<Answer>} request */
  async change(request) {
    this.waiting = "pending";
    this.changes++;
    const { code } = await request((answer) => {
      this.waiting = answer.code;
    });
    if (!code) {
      this.purchase.refusal.forget();
      await this.askStanding();
    } else if (["ended", "no_such_sale"].includes(code)) {
      this.saleWatch.learn(code);
    }
    this.refusal.note(code);
    this.waiting = undefined;
  }

  async askStanding() {
    const { changes } = this;
    const { body, code } = await this.saleWatch.ask("GET", this.path, (answer) => {
      this.trouble = answer.code;
    });
    this.trouble = undefined;
    this.askedAt = performance.now();
    this.checked = true;
    if (changes !== this.changes) {
      return;
    }
    const before = this.standing?.state;
    this.standing = code ? undefined : body;
    if (this.standing?.state !== before) {
      this.refusal.forget();
    }
    this.purchase.follow(this.standing?.orderId);
    if (!code && !this.seedHash) {
      this.readSeedHash();
    }
  }

  async readSeedHash() {
    this.seedHash ??= (await read(`${this.saleWatch.path}/draw`)).body?.seedHash;
  }
}
