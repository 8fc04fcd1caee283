// Watches a sale's status, at the pace the edge asks for.
import { getSale } from "./api.js";
import { serverNow } from "./clock.js";
import { pauseToPoll, pauseToRetry } from "./pace.js";
import { statusAt } from "./sale-status.js";

const DEFAULT_POLL_SECONDS = 2;
const UNHURRIED_SECONDS = { upcoming: 5, sold_out: 10, ended: 300, no_such_sale: 300 };
const WITH_ORDER_SECONDS = 30;

export class SaleWatch {
  sale; // the last status answer
  trouble; // "offline" or "busy", while polls fail

  constructor(id) {
    this.id = id;
  }

  get status() {
    return statusAt(this.sale ?? {}, serverNow());
  }

  get pollSeconds() {
    return this.sale?.pollSeconds ?? DEFAULT_POLL_SECONDS;
  }

  // A refusal is fresher news than the last poll.
  learn(status) {
    this.sale = { ...this.sale, status };
  }

  get itemStatuses() {
    return new Map(this.sale?.items?.map(({ id, status }) => [id, status]));
  }

  learnOfItem(id, status) {
    this.sale = { ...this.sale, items: this.sale?.items?.map((item) => (item.id === id ? { id, status } : item)) };
  }

  async refresh() {
    const answer = await getSale(this.id);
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

  async watch(hasOrder) {
    let failures = 0;
    for (;;) {
      const answer = await this.refresh();
      if (this.trouble) {
        const crowdSeconds = this.trouble === "busy" ? this.pollSeconds : 0;
        await pauseToRetry({ retrySeconds: Math.max(answer.retrySeconds || 0, crowdSeconds) }, failures++);
      } else {
        failures = 0;
        const unhurried = Math.max(UNHURRIED_SECONDS[this.status] ?? 0, hasOrder() ? WITH_ORDER_SECONDS : 0);
        await pauseToPoll(this.pollSeconds, unhurried);
      }
    }
  }
}
