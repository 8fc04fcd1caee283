// The sale page: joins the status, the purchase and the panel.
import { takeTokenFromAddress } from "./api.js";
import { element, setUpFrame } from "./frame.js";
import { memory } from "./memory.js";
import { draw, drawBadge, drawPrice, onAction } from "./panel.js";
import { Purchase } from "./purchase.js";
import { SaleWatch } from "./status.js";
import { describe } from "./view.js";

const REDRAW_MILLIS = 100;

const { sale, loginUrl } = element("panel").dataset;
const watch = new SaleWatch(sale);
const purchase = new Purchase(watch);

function takeToken() {
  const isNew = takeTokenFromAddress();
  if (isNew) {
    memory.forget("buying"); // it may have been another buyer's click
  }
  return isNew;
}

function redraw() {
  draw(describe(watch, purchase, loginUrl));
  drawBadge(watch.status);
}

takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());
// A page that the Back button restores may have missed a payment, or another buyer's sign-in.
addEventListener("pageshow", (event) => event.persisted && location.reload());

onAction("buy", () => {
  purchase.buy();
  redraw();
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
purchase.resume();
redraw();
setInterval(redraw, REDRAW_MILLIS);
