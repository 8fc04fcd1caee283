// Why a buyer's last click got nothing. It is kept only while the sale stays as it was then.

/** @import { SaleWatch } from "./status.js" */
/** @import { Shortage } from "./types.js" */

/** Refusals of the buyer, which are states too. @type {Set<string | undefined>} */
export const BARS = new Set(["not_eligible", "blocked", "too_many_holds", "line_full"]);

export class Refusal {
  #watch;
  /** @type {{ code?: string, shortage?: Shortage, situation?: string }} */
  #last = {};

  /** @param {SaleWatch} watch */
  constructor(watch) {
    this.#watch = watch;
  }

  get code() {
    return this.#current.code;
  }

  /** The answer, if it was about one item or about the count. */
  get shortage() {
    return this.#current.shortage;
  }

  /** @param {string | undefined} code @param {Shortage} [shortage] */
  note(code, shortage) {
    this.#last = { code, shortage };
    this.#last.situation = this.#situation;
  }

  forget() {
    this.#last = {};
  }

  get #situation() {
    const { status, itemStatuses } = this.#watch;
    const { code, shortage } = this.#last;
    return BARS.has(code) ? String(status === "ended") : `${status} ${itemStatuses.get(shortage?.item ?? "")}`;
  }

  get #current() {
    if (this.#last.code && this.#last.situation !== this.#situation) {
      this.forget();
    }
    return this.#last;
  }
}
