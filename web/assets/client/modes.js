// What a buyer does and sees in each mode of sale.
import { badgeOfDraw, describeDraw } from "./draw-view.js";
import { Entry } from "./entry.js";
import { describeLine } from "./line-view.js";
import { Place } from "./place.js";
import { describe } from "./view.js";

/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {{ resume(): void, takePart(): unknown, giveBack(): unknown, view(): View, badge(): string | undefined }} Mode
 * @type {Record<string, (watch: SaleWatch, purchase: Purchase, loginUrl?: string) => Mode>}
 */
export const MODES = {
  first_come: (watch, purchase, loginUrl) => ({
    resume: () => purchase.resume(),
    takePart: () => purchase.buy(),
    giveBack: () => purchase.giveBack(),
    view: () => describe(watch, purchase, loginUrl),
    badge: () => watch.status,
  }),

  queue(watch, purchase, loginUrl) {
    const place = new Place(watch, purchase);
    const isInTurn = () => place.standing?.state === "admitted" && !purchase.order;
    return {
      resume() {
        purchase.resume();
        place.resume();
      },
      takePart: () => (isInTurn() ? purchase.buy() : place.join()),
      giveBack: () => (purchase.order ? purchase.giveBack() : place.leave()),
      view: () => describeLine(watch, place, loginUrl),
      badge: () => watch.status,
    };
  },

  draw(watch, purchase, loginUrl) {
    const entry = new Entry(watch, purchase);
    return {
      resume: () => entry.resume(),
      takePart: () => entry.enter(),
      giveBack: () => purchase.giveBack(),
      view: () => describeDraw(watch, entry, loginUrl),
      badge: () => badgeOfDraw(watch, entry),
    };
  },
};
