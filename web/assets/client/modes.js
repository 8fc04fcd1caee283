// What a buyer does and sees in each mode of sale.
import { badgeOfDraw, describeDraw } from "./draw-view.js";
import { Entry } from "./entry.js";
import { describe } from "./view.js";

/** @import { Purchase } from "./purchase.js" */
/** @import { SaleWatch } from "./status.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {{ resume(): void, takePart(): Promise<void>, view(): View, badge(): string | undefined }} Mode
 * @type {Record<string, (watch: SaleWatch, purchase: Purchase, loginUrl?: string) => Mode>}
 */
export const MODES = {
  first_come: (watch, purchase, loginUrl) => ({
    resume: () => purchase.resume(),
    takePart: () => purchase.buy(),
    view: () => describe(watch, purchase, loginUrl),
    badge: () => watch.status,
  }),

  draw(watch, purchase, loginUrl) {
    const entry = new Entry(watch, purchase);
    return {
      resume: () => entry.resume(),
      takePart: () => entry.enter(),
      view: () => describeDraw(watch, entry, loginUrl),
      badge: () => badgeOfDraw(watch, entry),
    };
  },
};
