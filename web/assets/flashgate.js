// Buying from Flashgate, for any page. docs/storefront.md shows how to use it.
import { call, forgetToken, keepToken, read } from "./client/api.js";
import { Choice } from "./client/choice.js";
import { MODES } from "./client/modes.js";
import { pause, untilDecided } from "./client/pace.js";
import { Purchase } from "./client/purchase.js";
import { SaleWatch } from "./client/status.js";

export { addressOf, connectTo, isSignedIn } from "./client/api.js";
export { secondsUntil, serverNow } from "./client/clock.js";

/**
 * @typedef {import("./client/types.js").Product} Product
 * @typedef {import("./client/types.js").View} View
 */

const REDRAW_MILLIS = 100;

/** @type {Set<Sale>} */
const followed = new Set();

/** @param {() => ReturnType<typeof call>} question */
async function answerTo(question) {
  const { body, code } = await untilDecided(question);
  if (code) {
    throw new Error(body.detail, { cause: code });
  }
  return body;
}

/**
 * Signs the buyer in with a token that your server signed, or out without one.
 * @param {string} [token]
 */
export function setToken(token) {
  if (!token) {
    forgetToken();
  } else if (!keepToken(token)) {
    return;
  }
  for (const sale of [...followed]) {
    sale.restart();
  }
}

/**
 * Signs the buyer in with a token of your identity provider. It rejects if that is refused.
 * @param {string} providersToken
 */
export async function signIn(providersToken) {
  setToken((await answerTo(() => call("POST", "/api/session", providersToken))).token);
}

/** @type {(id: string) => Promise<Product>} */
export const readProduct = (id) => answerTo(() => read(`/api/sales/${encodeURIComponent(id)}/product`));

/** @param {Product} product */
function partsFor(product) {
  const watch = new SaleWatch(product.id);
  const purchase = new Purchase(watch, new Choice(product, watch.memory));
  return { watch, purchase, mode: MODES[product.mode](watch, purchase, product.loginUrl) };
}

/** One buyer's way through one sale. */
export class Sale {
  #parts;
  #renew;
  #renewing = false;
  #timer = 0;
  /** @type {(view: View) => void} */
  #listener = () => {};

  /**
   * @param {Product} product
   * @param {(id: string) => Promise<Product>} renew Gets the product again after the shop has corrected it
   */
  constructor(product, renew = readProduct) {
    this.product = product;
    this.#renew = renew;
    this.#parts = partsFor(product);
  }

  get choice() {
    return this.#parts.purchase.choice;
  }

  /** The sale's own status, whatever this buyer's state is. */
  get badge() {
    return this.#parts.mode.badge();
  }

  get itemStatuses() {
    return this.#parts.watch.itemStatuses;
  }

  /** @returns {View} */
  get view() {
    return this.#isOutdated ? { state: "changed" } : this.#parts.mode.view();
  }

  get #isOutdated() {
    return (this.#parts.watch.sale.edition ?? 0) > this.product.edition;
  }

  /**
   * Calls draw ten times a second, and at once after each action.
   * @param {(view: View) => void} draw
   */
  follow(draw) {
    const { watch, purchase, mode } = this.#parts;
    this.#listener = draw;
    followed.add(this);
    watch.watch(() => ["held", "confirmed"].includes(purchase.order?.state ?? ""));
    mode.resume();
    this.#timer = setInterval(() => {
      this.#renewIfOutdated();
      this.#draw();
    }, REDRAW_MILLIS);
    this.#draw();
  }

  /** Starts afresh, as for another buyer. */
  restart() {
    this.stop();
    this.follow(this.#listener);
  }

  stop() {
    followed.delete(this);
    clearInterval(this.#timer);
    this.#parts.watch.stopped = true;
    this.#parts = partsFor(this.product);
  }

  /** Buys what is chosen, enters a draw with it, or joins the line. It keeps asking until that is decided. */
  takePart() {
    this.#parts.mode.takePart();
    this.#draw();
  }

  /** Cancels a hold, or gives up a place in a line. */
  giveBack() {
    this.#parts.mode.giveBack();
    this.#draw();
  }

  /**
   * Whoever has just missed an item has no time for a second tap, so the next pick buys.
   * @param {string} item
   */
  pick(item) {
    const { purchase } = this.#parts;
    const { missedItem } = purchase;
    this.choice.pick(item, missedItem);
    purchase.forgetRefusal();
    if (missedItem) {
      purchase.buy();
    }
    this.#draw();
  }

  /** @param {string} item "" in a sale without items @param {number} by */
  changeCount(item, by) {
    this.choice.change(item, by);
    this.#parts.purchase.forgetRefusal();
    this.#draw();
  }

  /** The next pick is added to the choice, and replaces nothing. */
  addLine() {
    this.choice.adding = true;
    this.#parts.purchase.forgetRefusal();
    this.#draw();
  }

  #draw() {
    this.#listener(this.view);
  }

  async #renewIfOutdated() {
    if (this.#isOutdated && !this.#renewing) {
      this.#renewing = true;
      await pause(1); // until the edge has dropped its copy
      this.product = await this.#renew(this.product.id).catch(() => this.product);
      this.#renewing = false;
      if (followed.has(this)) {
        this.restart();
      }
    }
  }
}
