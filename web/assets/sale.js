// The sale page: joins the status, the purchase or the entry, and the panel.
import { takeTokenFromAddress } from "./api.js";
import { badgeOfDraw, describeDraw } from "./draw-view.js";
import { Entry } from "./entry.js";
import { element, setUpFrame } from "./frame.js";
import { memory } from "./memory.js";
import { draw, drawBadge, drawPrice, onAction } from "./panel.js";
import { choice, onChoice } from "./picker.js";
import { Purchase } from "./purchase.js";
import { SaleWatch } from "./status.js";
import { describe } from "./view.js";

const REDRAW_MILLIS = 100;

const { sale, mode, loginUrl } = element("panel").dataset;
const watch = new SaleWatch(sale);
const purchase = new Purchase(watch, choice);

function asFirstCome() {
  return {
    resume: () => purchase.resume(),
    takePart: () => purchase.buy(),
    view: () => describe(watch, purchase, loginUrl),
    badge: () => watch.status,
  };
}

function asDraw() {
  const entry = new Entry(watch, purchase);
  return {
    resume: () => entry.resume(),
    takePart: () => entry.enter(),
    view: () => describeDraw(watch, entry, loginUrl),
    badge: () => badgeOfDraw(watch, entry),
  };
}

// A shop's own markup may not name the mode.
const page = mode === "draw" ? asDraw() : asFirstCome();

function takeToken() {
  const isNew = takeTokenFromAddress();
  if (isNew) {
    // It may have been another buyer's click.
    memory.forget("buying");
    memory.forget("entering");
  }
  return isNew;
}

function redraw() {
  draw(page.view(), watch.itemStatuses);
  drawBadge(page.badge());
}

takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());
// A page that the Back button restores may have missed a payment, or another buyer's sign-in.
addEventListener("pageshow", (event) => event.persisted && location.reload());

onAction("buy", () => {
  page.takePart();
  redraw();
});
onChoice({
  picked(item) {
    // Whoever has just missed an item has no time for a second tap.
    const { missedItem } = purchase;
    choice.pick(item, missedItem);
    purchase.forgetRefusal();
    if (missedItem) {
      purchase.buy();
    }
    redraw();
  },
  changed() {
    purchase.forgetRefusal();
    redraw();
  },
});
onAction("cancel", () => element("question").showModal());
onAction("keep", () => element("question").close());
onAction("give-back", () => {
  element("question").close();
  purchase.giveBack();
  redraw();
});

setUpFrame(drawPrice);
drawPrice();
watch.watch(() => ["held", "confirmed"].includes(purchase.order?.state));
page.resume();
redraw();
setInterval(redraw, REDRAW_MILLIS);
