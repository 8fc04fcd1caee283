// Draws the page from what sale.js knows.
import { serverNow } from "./api.js";
import { language, words } from "./words.js";

const { price, currency, currencyDigits, loginUrl } = document.body.dataset;
const element = (id) => document.getElementById(id);

const BUY_LABELS = {
  preparing: words.buy,
  upcoming: words.buy,
  open: words.buy,
  pending: words.buy,
  busy: words.buy,
  rate_limited: words.buy,
  all_held: words.tryAgain,
  expired: words.tryAgain,
  cancelled: words.tryAgain,
  refunded: words.tryAgain,
  // Asking to buy is also how a winner on another device finds their order.
  sold_out: words.findOrder,
  paused: words.findOrder,
  ended: words.findOrder,
};
const WAITING = new Set(["preparing", "upcoming", "pending", "busy", "rate_limited"]);

// Screen readers announce every write, so only changes are written.
function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

function offer(id, text) {
  element(id).hidden = !text;
  write(id, text || "");
}

function countdown(instant) {
  const seconds = Math.max(0, Math.ceil((Date.parse(instant) - serverNow()) / 1000));
  const days = Math.floor(seconds / 86400);
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days > 0 ? `${days}${words.days} ${time}` : time;
}

export function drawProduct() {
  document.documentElement.lang = language;
  const money = new Intl.NumberFormat(language, { style: "currency", currency, minimumFractionDigits: currencyDigits });
  write("price", price === "0" ? words.free : money.format(`${price}e-${currencyDigits}`));
}

export function draw({ state, sale, order, signedIn }) {
  element("panel").dataset.state = state;
  write("headline", words.states[state][0]);
  write("explanation", words.states[state][1]);

  const held = state === "held";
  const deadline = held ? order.expiresAt : state === "upcoming" && sale?.startsAt;
  element("clock").hidden = !deadline;
  write("clock-label", held ? words.payWithin : words.opensIn);
  write("clock-value", deadline ? countdown(deadline) : "");
  offer("reference", order && `${words.order} ${order.orderNumber ?? order.orderId}`);

  offer("buy", signedIn && BUY_LABELS[state]);
  element("buy").disabled = WAITING.has(state);
  element("buy").classList.toggle("quiet", BUY_LABELS[state] === words.findOrder);
  offer("cancel", held && words.cancel);
  const link = signedIn ? held && order.checkoutUrl : loginUrl;
  offer("link", link && (signedIn ? words.pay : words.signIn));
  element("link").href = link || "";
}
