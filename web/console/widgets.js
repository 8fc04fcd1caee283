// The pieces that screens are made of.
import { may, path, withQuery } from "./api.js";
import { fill, h } from "./dom.js";
import { explain, named, t } from "./language.js";

const TOAST_MILLIS = 5000;
const TONES = {
  good: ["open", "confirmed", "ok", "entering", "allotting", "new", "admitted", "won", "delivered"],
  warning: ["paused", "all_held", "held", "refund_due", "awaiting_beacon"],
  info: ["upcoming", "preparing", "sold_out", "counting", "entered", "waiting", "taken"],
  bad: ["failed", "blocked"],
};
let toastTimer;

// Bad news stays until it is dismissed or replaced, since the operator may be looking elsewhere.
export function toast(text, tone) {
  const box = document.getElementById("toast");
  clearTimeout(toastTimer);
  fill(box, text, tone === "bad" && button({}, t("dismiss"), () => fill(box)));
  if (tone !== "bad") {
    toastTimer = setTimeout(() => fill(box), TOAST_MILLIS);
  }
}

export const heading = (title, ...actions) =>
  h("div.heading", {}, h("h1", { tabindex: -1 }, title), h("div.actions", {}, actions));

export const card = (title, ...content) => h("section.card", {}, title && h("h2", {}, title), content);
export const note = (text) => h("p.note", {}, text);
export const empty = (text) => h("p.empty", {}, text);
export const notice = (tone, ...content) => h("div.notice", { "data-tone": tone }, content);
export const failure = (text) => h("div.notice", { "data-tone": "bad", role: "alert" }, text);
export const saleLink = (id, text = id) =>
  may("GET /admin/sales") ? h("a", { href: path`#/sales/${id}` }, text) : text;
// The id is in the query, because it may have any character.
export const buyerAddress = (buyer, sale) => withQuery("#/buyers", { buyer, sale });
export const buyerLink = (buyer) =>
  may("GET /admin/buyers/{buyer}") ? h("a", { href: buyerAddress(buyer) }, buyer) : buyer;
export const outsideLink = (href, text = href) => h("a.outside", { href, target: "_blank" }, text);
// A path on the buyers' port, which is a link if the server knows that port's address.
export const publicLink = ({ pageUrl }, address) => (pageUrl ? outsideLink(new URL(address, pageUrl).href) : address);
export const orderLink = (id) => h("a.id", { href: path`#/orders/${id}` }, id);

// A draw goes on giving out units after its status has turned to "ended".
export const statusOf = ({ status, over }) => (status === "ended" && !over ? "entries_closed" : status);

export function badge(kind, code) {
  const tone = Object.keys(TONES).find((each) => TONES[each].includes(code));
  return h("span.badge", { "data-tone": tone, "data-code": code }, named(kind, code));
}

// Pairs of a word's key and a value. A pair without a value is left out.
function pairs(selector, entries) {
  const pair = ([key, value]) => h("div", { "data-name": key }, h("dt", {}, t(key)), h("dd", {}, value));
  return h(selector, {}, entries.filter(([, value]) => value).map(pair));
}

// An object of texts, such as a sale's attributes, with one on each line.
export const namedLines = (texts = {}) =>
  Object.entries(texts)
    .map((entry) => entry.join(": "))
    .join("\n");

export const facts = (entries) => pairs("dl.facts", entries);
export const figures = (entries) => pairs("dl.figures", entries);

export function links(label, entries, current) {
  const link = ({ id, href, text }) => h("a", { href, id: `to-${id}`, "aria-current": id === current && "page" }, text);
  return h("nav.links", { "aria-label": label }, entries.map(link));
}

// Takes one press at a time and shows a failure beside itself. It is never disabled, which would drop the focus.
export function button(attributes, label, act) {
  const element = h("button", { type: "button", ...attributes }, label);
  let lastFailure;
  element.addEventListener("click", async (event) => {
    if (element.ariaDisabled) {
      return;
    }
    element.ariaDisabled = "true";
    lastFailure?.remove();
    try {
      await act(event);
    } catch (problem) {
      lastFailure = failure(explain(problem));
      if (element.isConnected) {
        element.parentElement.append(lastFailure);
      } else {
        toast(t("failedMeanwhile", { label: element.textContent, why: explain(problem) }), "bad");
      }
    } finally {
      element.ariaDisabled = null;
    }
  });
  return element;
}

// Fills the box with what is loaded, or with the failure and a way to try again.
export async function load(box, content, waiting = t("loading")) {
  if (box.contains(document.activeElement)) {
    Object.assign(box, { tabIndex: -1 }).focus();
  }
  fill(box, h("p.empty.loading", {}, waiting));
  try {
    fill(box, await content());
  } catch (problem) {
    const retry = button({}, t("tryAgain"), () => load(box, content, waiting));
    fill(box, h("div.actions", {}, failure(explain(problem)), retry));
  }
}

export function loaded(content) {
  const box = h("div.stack", {});
  load(box, content);
  return box;
}
