// Watches a sale's status, at the pace the edge asks for.
import { read } from "./api.js";
import { serverNow } from "./clock.js";
import { memoryOf } from "./memory.js";
import { pauseToPoll, pauseToRetry } from "./pace.js";
import { statusAt } from "./sale-status.js";

/** @import { SaleStatus, Status } from "./types.js" */

const DEFAULT_POLL_SECONDS = 2;
/** @type {Record<string, number>} */
const UNHURRIED_SECONDS = { upcoming: 5, sold_out: 10, ended: 300, no_such_sale: 30 };
const WITH_ORDER_SECONDS = 30;

export class SaleWatch {
  /** @type {SaleStatus} */
  sale = {}; // the last status answer
  /** @type {string | undefined} */
  trouble; // "offline" or "busy", while polls fail

  stopped = false; // for this, and for all that goes at its pace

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
