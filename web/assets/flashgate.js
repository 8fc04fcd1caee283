// Buying from Flashgate, for any page. docs/storefront.md shows how to use it.
import { call, read } from "./client/api.js";
import { Choice } from "./client/choice.js";
import { MODES } from "./client/modes.js";
import { pause, untilDecided } from "./client/pace.js";
import { isLive, Purchase } from "./client/purchase.js";
import { Renewal } from "./client/renewal.js";
import { forgetToken, keepToken, token } from "./client/session.js";
import { SaleWatch } from "./client/status.js";

export { addressOf, connectTo } from "./client/api.js";
export { secondsUntil, serverNow } from "./client/clock.js";
export { buyerId, isSignedIn } from "./client/session.js";

/**
 * @typedef {import("./client/types.js").Product} Product
 * @typedef {import("./client/types.js").View} View
 */

const REDRAW_MILLIS = 100;
// After any of these, the buyer may have done something elsewhere.
const RETURNS = ["visibilitychange", "focus", "online", "clockjump"];

/** @param {() => ReturnType<typeof call>} question */
async function answerTo(question) {
  const { body, code } = await untilDecided(question);
  if (code) {
    throw new Error(body.detail, { cause: code });
  }
  return body;
}

/**
 * Signs the buyer in with a token that your server signed, or out without one. It holds for every tab.
 * @param {string} [signed]
 */
export function setToken(signed) {
  if (signed) {
    keepToken(signed);
  } else {
    forgetToken();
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
  #reread;
  #isRereading = false;
  #renewal = new Renewal();
  /** @type {AbortController | undefined} */
  #following;
  /** @type {View | undefined} */
  #shown;
  /** @type {(view: View) => void} */
  #listener = () => {};

  /**
   * @param {Product} product
   * @param {(id: string) => Promise<Product>} reread Gets the product again after the shop has corrected it
   */
  constructor(product, reread = readProduct) {
    this.product = product;
    this.#reread = reread;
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
    const { watch, mode } = this.#parts;
    const signInWarning = this.#renewal.warning(watch.sale.startsAt);
    return this.#isOutdated ? { state: "changed" } : { ...mode.view(), signInWarning };
  }

  get #isOutdated() {
    return (this.#parts.watch.sale.edition ?? 0) > this.product.edition;
  }

  /**
   * Calls draw ten times a second, and at once after each action.
   * @param {(view: View) => void} draw
   */
  follow(draw) {
    if (this.#following || this.#parts.watch.token !== token()) {
      this.stop();
    }
    const { watch, purchase, mode } = this.#parts;
    this.#listener = draw;
    this.#following = new AbortController();
    const { signal } = this.#following;
    const timer = setInterval(() => this.#tick(), REDRAW_MILLIS);
    signal.addEventListener("abort", () => clearInterval(timer));
    for (const event of RETURNS) {
      addEventListener(event, () => document.hidden || this.#catchUp(), { signal });
    }
    watch.watch(() => isLive(purchase.order));
    this.#catchUp();
    mode.start();
    this.#draw();
  }

  stop() {
    this.#following?.abort();
    this.#following = undefined;
    this.#parts.watch.stopped = true;
    this.#parts = partsFor(this.product);
  }

  /**
   * Has this called in good time when the token would run out before the opening, or while the buyer is under way.
   * It may leave for your login, or fetch a token and set it.
   * @param {() => unknown} signInAgain
   */
  renewSignInWith(signInAgain) {
    this.#renewal.signInAgain = signInAgain;
  }

  /**
   * Does what the view's button says: buys what is chosen, enters a draw with it, joins the line, or only looks for an
   * order. It keeps asking until that is decided.
   */
  takePart() {
    const { purchase, mode } = this.#parts;
    if (this.#shown?.buy && this.#shown.buy.label === "findOrder") {
      purchase.search();
    } else {
      mode.takePart();
    }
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
    purchase.refusal.forget();
    if (missedItem) {
      purchase.buy();
    }
    this.#draw();
  }

  /** @param {string} item "" in a sale without items @param {number} by */
  changeCount(item, by) {
    this.choice.change(item, by);
    this.#parts.purchase.refusal.forget();
    this.#draw();
  }

  /** The next pick is added to the choice, and replaces nothing. */
  addLine() {
    this.choice.adding = true;
    this.#parts.purchase.refusal.forget();
    this.#draw();
  }

  #draw() {
    this.#shown = this.view;
    this.#listener(this.#shown);
  }

  #tick() {
    const { watch } = this.#parts;
    if (watch.token !== token()) {
      watch.forgetClick();
      this.follow(this.#listener);
      return;
    }
    this.#rereadIfOutdated();
    this.#draw();
    this.#renewal.renewIfDue(this.#shown?.state ?? "", watch.sale.startsAt, this.product.mode === "queue");
  }

  #catchUp() {
    const { watch, purchase, mode } = this.#parts;
    if (watch.token) {
      purchase.refusal.forget();
      mode.catchUp();
    }
    if (purchase.order) {
      purchase.lookUp();
    }
  }

  async #rereadIfOutdated() {
    if (this.#isOutdated && !this.#isRereading) {
      this.#isRereading = true;
      await pause(1); // until the edge has dropped its copy
      this.product = await this.#reread(this.product.id).catch(() => this.product);
      this.#isRereading = false;
      if (this.#following) {
        this.follow(this.#listener);
      }
    }
  }
}
