// One buyer's entry in a draw. The edge caches the draw, so that is polled. The buyer's standing reaches the backend,
// so it is asked for only when the draw shows that it has changed.
import { enterDraw, getDraw, getStanding, isSignedIn } from "./api.js";
import { memory } from "./memory.js";
import { pause, pauseToPoll, untilDecided } from "./pace.js";

const UNHURRIED_SECONDS = { awaiting_beacon: 10, paused: 10, finished: 300, called_off: 300 };
const WITH_ORDER_SECONDS = 60;

export class Entry {
  draw; // the last draw answer
  standing; // what is known of this buyer's entry, if there is one
  checked = false; // whether the backend has said if there is one
  waiting; // why a click is not decided yet
  refusal; // why the last call got nothing
  trouble; // why the draw or the standing cannot be read just now
  asking = false;
  mayHaveEnteredElsewhere = false;

  constructor(saleWatch, purchase) {
    this.saleWatch = saleWatch;
    this.purchase = purchase;
  }

  get isOver() {
    return ["finished", "called_off"].includes(this.draw?.phase);
  }

  get isClosed() {
    return this.saleWatch.status === "ended" || Boolean(this.draw && this.draw.phase !== "entering");
  }

  // 0 or less once this buyer's turn has come. The cached draw may be older than the standing.
  get place() {
    const { rank, place = rank } = this.standing;
    return Math.min(place, rank - (this.draw?.offered ?? 0));
  }

  get standingIsOutdated() {
    const isRanked = Boolean(this.draw?.seed);
    switch (this.standing?.state) {
      case undefined:
        return isRanked && this.mayHaveEnteredElsewhere;
      case "entered":
        return isRanked || !this.standing.ticket;
      case "waiting":
        return this.place <= 0;
      case "won":
        return !this.purchase.orderId; // a lagging replica did not know the order yet
      default:
        return false;
    }
  }

  // Takes up what this tab was doing before a reload.
  resume() {
    if (isSignedIn()) {
      this.askStanding();
      if (memory.get("entering")) {
        this.enter();
      }
    }
    this.watch();
  }

  async enter() {
    this.waiting = "pending";
    this.refusal = undefined;
    memory.set("entering", "yes");
    const { body, code } = await untilDecided(
      () => enterDraw(this.saleWatch.id),
      (answer) => {
        this.waiting = answer.code;
      },
    );
    memory.forget("entering");
    if (!code) {
      this.standing ??= body;
    } else if (code === "not_started") {
      await pause(0.5);
      await this.saleWatch.refresh(); // the opening may have been moved
    } else if (["paused", "ended", "no_such_sale"].includes(code)) {
      this.saleWatch.learn(code);
    }
    this.refusal = code;
    this.waiting = undefined;
  }

  async watch() {
    for (;;) {
      // Until the close, the sale's status tells all that changes.
      if (!this.draw || this.isClosed) {
        await this.refreshDraw();
      }
      if (isSignedIn() && !this.asking && this.standingIsOutdated) {
        await pause(Math.random() * this.saleWatch.pollSeconds); // every entrant hears of the ranking at once
        await this.askStanding();
      }
      const unhurried = this.purchase.order ? WITH_ORDER_SECONDS : UNHURRIED_SECONDS[this.draw?.phase];
      await pauseToPoll(this.saleWatch.pollSeconds, this.standingIsOutdated ? 0 : unhurried);
    }
  }

  async refreshDraw() {
    const { body, code } = await this.read(getDraw);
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
    this.asking = true;
    this.mayHaveEnteredElsewhere &&= !this.draw?.seed;
    const { body, code } = await this.read(getStanding);
    if (!code) {
      this.standing = body;
      if (body.state === "won") {
        this.purchase.follow(body.orderId);
      }
    } else if (code !== "no_such_entry") {
      this.refusal = code;
    }
    this.checked = true;
    this.asking = false;
  }

  async read(call) {
    const answer = await untilDecided(
      () => call(this.saleWatch.id),
      ({ code }) => {
        this.trouble = code;
      },
    );
    this.trouble = undefined;
    return answer;
  }
}
