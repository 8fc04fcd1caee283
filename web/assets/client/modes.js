// What a buyer does and sees in each mode of sale.
import { badgeOfDraw, describeDraw } from "./draw-view.js";
import { Entry } from "./entry.js";
import { describeLine } from "./line-view.js";
import { Place } from "./place.js";
import { isLive } from "./purchase.js";
import { describe } from "./view.js";

/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {object} Mode
 * @property {() => void} start Also takes up a click that a reload cut short
 * @property {() => void} catchUp Asks what the signed-in buyer has, which may have changed elsewhere
 * @property {() => unknown} takePart
 * @property {() => unknown} giveBack
 * @property {() => View} view
 * @property {() => string | undefined} badge
 */

/** @type {Record<string, (watch: SaleWatch, purchase: Purchase, loginUrl?: string) => Mode>} */
export const MODES = {
  first_come: (watch, purchase, loginUrl) => ({
    start: () => watch.wasClicking("orders") && purchase.buy(),
    catchUp: () => purchase.lookUp(),
    takePart: () => purchase.buy(),
    giveBack: () => purchase.giveBack(),
    view: () => describe(watch, purchase, loginUrl),
    badge: () => watch.status,
  }),

  queue(watch, purchase, loginUrl) {
    const place = new Place(watch, purchase);
    return {
      start() {
        if (watch.wasClicking("orders")) {
          purchase.buy();
        } else if (watch.wasClicking("entries")) {
          place.join();
        }
        place.watch();
      },
      catchUp() {
        place.refusal.forget();
        place.askSoon();
      },
      takePart: () => (place.standing?.state === "admitted" ? purchase.buy() : place.join()),
      giveBack: () => (isLive(purchase.order) ? purchase.giveBack() : place.leave()),
      view: () => describeLine(watch, place, loginUrl),
      badge: () => watch.status,
    };
  },

  draw(watch, purchase, loginUrl) {
    const entry = new Entry(watch, purchase);
    return {
      start() {
        if (watch.wasClicking("entries")) {
          entry.enter();
        }
        entry.watch();
      },
      catchUp() {
        entry.refusal.forget();
        entry.askStanding();
      },
      takePart: () => entry.enter(),
      giveBack: () => purchase.giveBack(),
      view: () => describeDraw(watch, entry, loginUrl),
      badge: () => badgeOfDraw(watch, entry),
    };
  },
};
