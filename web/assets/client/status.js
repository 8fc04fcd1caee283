// Watches a sale's status, at the pace the edge asks for, and carries one buyer's calls about that sale.
import { call, read } from "./api.js";
import { serverNow } from "./clock.js";
import { memoryOf } from "./memory.js";
import { pauseToPoll, pauseToRetry, untilDecided } from "./pace.js";
import { statusAt } from "./sale-status.js";
import { token } from "./session.js";

/** @import { Answer, SaleStatus, Status } from "./types.js" */

const DEFAULT_POLL_SECONDS = 2;
/** @type {Record<string, number>} */
const UNHURRIED_SECONDS = { upcoming: 5, sold_out: 10, ended: 300, no_such_sale: 30 };
const WITH_ORDER_SECONDS = 30;
const FIRST_ANSWERS_MILLIS = 1500;

/** @returns {Promise<never>} */
const never = () => new Promise(() => {});

export class SaleWatch {
  /** @type {SaleStatus} */
  sale = {}; // the last status answer
  /** @type {string | undefined} */
  trouble; // "offline" or "busy", while polls fail

  stopped = false; // for this, and for all that goes at its pace
  token = token();
  #startedAt = performance.now();

  /** @param {string} id */
  constructor(id) {
    this.path = `/api/sales/${id}`;
    this.memory = memoryOf(`sale:${id}`);
  }

  get status() {
    return statusAt(this.sale, serverNow());
  }

  get pollSeconds() {
    return this.sale.pollSeconds ?? DEFAULT_POLL_SECONDS;
  }

  // For so long a view waits to hear of the buyer, so that a winner is not first shown what a newcomer sees.
  get hasJustStarted() {
    return performance.now() - this.#startedAt < FIRST_ANSWERS_MILLIS;
  }

  /**
   * Repeats a call of the buyer's until it is decided. Once stopped it never returns, so that nothing more is done
   * for a buyer who has signed out.
   * @param {string} method @param {string} path @param {(answer: Answer) => void} onUndecided
   * @returns {Promise<Answer>}
   */
  async ask(method, path, onUndecided) {
    const answer = await untilDecided(() => (this.stopped ? never() : call(method, path, this.token)), onUndecided);
    return this.stopped ? never() : answer;
  }

  /**
   * The same for a click, which the tab remembers until it is decided.
   * @param {"orders" | "entries"} target @param {string} query @param {(answer: Answer) => void} onUndecided
   */
  async click(target, query, onUndecided) {
    this.memory.set("click", `${target} ${this.token}`);
    const answer = await this.ask("POST", `${this.path}/${target}${query}`, onUndecided);
    this.forgetClick();
    return answer;
  }

  /**
   * Whether a reload cut such a click short. Another buyer's does not count.
   * @param {"orders" | "entries"} target
   */
  wasClicking(target) {
    return this.memory.get("click") === `${target} ${this.token}`;
  }

  forgetClick() {
    this.memory.forget("click");
  }

  // A refusal is fresher news than the last poll.
  /** @param {string} status */
  learn(status) {
    this.sale = { ...this.sale, status: /** @type {Status} */ (status) };
  }

  get itemStatuses() {
    return new Map(this.sale.items?.map(({ id, status }) => [id, status]));
  }

  /** @param {string | undefined} id @param {string} status */
  learnOfItem(id, status) {
    this.sale = { ...this.sale, items: this.sale.items?.map((item) => (item.id === id ? { ...item, status } : item)) };
  }

  async refresh() {
    const answer = await read(this.path);
    this.trouble = undefined;
    if (!answer.code) {
      this.sale = answer.body;
    } else if (answer.code === "no_such_sale") {
      this.learn(answer.code);
    } else {
      this.trouble = answer.code === "offline" ? "offline" : "busy";
    }
    return answer;
  }

  /** @param {() => boolean} hasOrder */
  async watch(hasOrder) {
    let failures = 0;
    while (!this.stopped) {
      const answer = await this.refresh();
      if (this.trouble) {
        const crowdSeconds = this.trouble === "busy" ? this.pollSeconds : 0;
        await pauseToRetry({ retrySeconds: Math.max(answer.retrySeconds || 0, crowdSeconds) }, failures++);
      } else {
        failures = 0;
        const unhurried = Math.max(UNHURRIED_SECONDS[this.status ?? ""] ?? 0, hasOrder() ? WITH_ORDER_SECONDS : 0);
        await pauseToPoll(this.pollSeconds, unhurried);
      }
    }
  }
}
