// The sale page: joins the buying module and the panel.
import { attendTo } from "./attention.js";
import { takeTokenFromAddress } from "./client/api.js";
import { pause } from "./client/pace.js";
import { Sale } from "./flashgate.js";
import { element, setUpFrame } from "./frame.js";
import { draw, drawBadge, drawPrice, onAction } from "./panel.js";
import { onChoice } from "./picker.js";
import { product } from "./product.js";

// A CDN may give the old page once more.
const CDN_SECONDS = 5;

async function reloadCorrected() {
  const [{ type }] = performance.getEntriesByType("navigation");
  await pause(type === "reload" ? CDN_SECONDS : 0);
  location.reload();
  return new Promise(() => {});
}

takeTokenFromAddress();
const sale = new Sale(product, reloadCorrected);

addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
// A page that the Back button restores may have missed a payment, or another buyer's sign-in.
addEventListener("pageshow", (event) => event.persisted && location.reload());

onAction("buy", () => sale.takePart());
onChoice(sale);
onAction("cancel", () => element("question").showModal());
onAction("keep", () => element("question").close());
onAction("give-back", () => {
  element("question").close();
  sale.giveBack();
});
setUpFrame(drawPrice);
drawPrice();
sale.follow((view) => {
  draw(view, sale);
  drawBadge(sale.badge);
  attendTo(view.state);
});
