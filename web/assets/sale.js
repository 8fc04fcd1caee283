// The sale page: joins the buying module and the panel.
import { attendTo } from "./attention.js";
import { pause } from "./client/pace.js";
import { takeTokenFromAddress } from "./client/session.js";
import { Sale, setToken } from "./flashgate.js";
import { element, setUpFrame } from "./frame.js";
import { draw, drawBadge, drawPrice, onAction, repeatClippedTitle } from "./panel.js";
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
if (product.loginUrl) {
  sale.renewSignInWith(() => location.assign(product.loginUrl));
}

addEventListener("hashchange", takeTokenFromAddress);
// A page that the Back button restores would first show what was true when the buyer left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

onAction("buy", () => sale.takePart());
onChoice(sale);
onAction("cancel", () => element("question").showModal());
onAction("keep", () => element("question").close());
onAction("give-back", () => {
  element("question").close();
  sale.giveBack();
});
onAction("sign-out", () => setToken());
repeatClippedTitle();
setUpFrame(drawPrice);
drawPrice();
sale.follow((view) => {
  draw(view, sale);
  drawBadge(sale.badge);
  attendTo(view.state);
});
