// Draws what view.js describes.
import { buyerId, isSignedIn } from "./client/session.js";
import { countdownTo, dateOf } from "./countdown.js";
import { element, write } from "./frame.js";
import { money, writeListPrice } from "./money.js";
import { drawGoods, drawPicker } from "./picker.js";
import { product } from "./product.js";
import { drawReceipt } from "./receipt.js";
import { words } from "./words.js";

const panel = element("panel");
const productTitle = document.title;
const HALF_A_LINE_PIXELS = 12;

// Each state's icon in states.svg, and its tone in sale.css.
const LOOKS = {
  preparing: ["clock", "brand"],
  upcoming: ["clock", "brand"],
  open: ["bolt", "brand"],
  signed_out: ["person", "brand"],
  all_held: ["hourglass", "warning"],
  paused: ["pause", "warning"],
  offline: ["offline", "warning"],
  overdue: ["hourglass", "warning"],
  held: ["tick", "good"],
  confirmed: ["tick", "good"],
  sold_out: ["barred", "plain"],
  ended: ["flag", "plain"],
  not_eligible: ["person", "plain"],
  no_such_sale: ["barred", "plain"],
  expired: ["clock", "plain"],
  cancelled: ["back", "plain"],
  refunded: ["back", "plain"],
  blocked: ["barred", "plain"],
  too_many_holds: ["barred", "plain"],
  taken_back: ["back", "plain"],
  line_open: ["ticket", "brand"],
  line_moving: ["person", "brand"],
  line_full: ["barred", "plain"],
  in_shuffle: ["ticket", "good"],
  queueing: ["hourglass", "warning"],
  your_turn: ["bolt", "good"],
  no_hope: ["barred", "plain"],
  turn_lapsed: ["clock", "plain"],
  left: ["back", "plain"],
  draw_upcoming: ["clock", "brand"],
  draw_open: ["ticket", "brand"],
  entered: ["ticket", "good"],
  drawing: ["hourglass", "brand"],
  in_line: ["person", "warning"],
  entries_closed: ["flag", "plain"],
  passed_over: ["person", "plain"],
  not_drawn: ["flag", "plain"],
  called_off: ["barred", "plain"],
};
const WORKING = ["spinner", "working"];
// The countdowns to a moment that a buyer plans for.
const DATED = new Set(["opensIn", "entriesOpenIn", "entriesCloseIn"]);

// A note is a name in the wording, a buyer's outlook in a line, or a shortage.
const wordsOf = (note) =>
  words.notes[note] ??
  words.outlooks[note.code]?.(note) ??
  words.shortages[note.code](product.items?.find(({ id }) => id === note.item)?.title, note.free);

function drawQuestion(cancel) {
  const texts = words.questions[cancel.label === "cancel" ? "order" : "place"];
  for (const [place, id] of ["question-title", "consequence", "keep", "give-back"].entries()) {
    write(element(id), texts[place]);
  }
}

function drawState(state) {
  const [headline, explanation] =
    (product.maxPerBuyer > 1 && words.several(product.maxPerBuyer)[state]) ||
    (words.states[state] ?? words.states.loading);
  write(element("headline"), headline);
  write(element("explanation"), explanation);
  // The tab's title carries the news to a buyer who is looking elsewhere.
  write(document.querySelector("title"), `${headline} · ${productTitle}`);
  if (panel.dataset.state !== state) {
    const [icon, tone] = LOOKS[state] ?? WORKING;
    Object.assign(panel.dataset, { state, tone });
    element("icon").setAttribute("href", `/assets/states.svg#${icon}`);
  }
}

function drawClock(clock) {
  element("clock").hidden = !clock;
  if (clock) {
    const { days, parts } = countdownTo(clock.until);
    write(element("clock-label"), words[clock.label]);
    write(element("clock-days"), days);
    write(element("clock-date"), dateOf(clock.until));
    Object.assign(element("clock-date"), { dateTime: clock.until, hidden: !DATED.has(clock.label) });
    for (const [place, tile] of [...element("clock-value").children].entries()) {
      write(tile, parts[place]);
    }
  }
}

function drawAccount(warning) {
  element("account").hidden = !isSignedIn();
  write(element("buyer"), words.signedInAs(buyerId()));
  element("buyer").title = buyerId() ?? "";
  write(element("sign-in-warning"), words.notes[warning] ?? "");
}

// A disabled button would drop the keyboard's focus, so it is only marked as such.
function drawAction(id, action) {
  const control = element(id);
  control.hidden = !action;
  if (action) {
    write(control, words[action.label]);
    control.classList.toggle("quiet", Boolean(action.quiet));
    control.setAttribute("aria-disabled", Boolean(action.disabled));
    if (action.url) {
      control.href = action.url;
    }
  }
}

export function onAction(id, act) {
  element(id).addEventListener("click", () => element(id).getAttribute("aria-disabled") !== "true" && act());
}

export function drawPrice() {
  const prices = (product.items ?? [product]).map(({ price }) => price);
  write(element("price"), money(product, Math.min(...prices), Math.max(...prices)));
  writeListPrice(element("list-price"), product, Math.max(...prices));
  element("steps")?.toggleAttribute("hidden", !prices.some(Boolean)); // they speak of paying
}

export function drawBadge(status) {
  write(element("badge"), words.badges[status] ?? "");
  element("badge")?.classList.toggle("live", status === "open" || status === "upcoming");
}

// A phone shows only the start of a long title above the panel, so the whole of it follows below.
export function repeatClippedTitle() {
  const [title, whole] = [document.querySelector("h1"), element("whole-title")];
  if (title && whole) {
    new ResizeObserver(() => {
      whole.hidden = title.scrollHeight < title.clientHeight + HALF_A_LINE_PIXELS;
    }).observe(title);
  }
}

export function draw(view, sale) {
  const { state, note, clock, order, place, rank, receipt, picking, goods, buy, link, cancel } = view;
  const focused = document.activeElement;
  drawState(state);
  write(element("note"), note ? wordsOf(note) : "");
  write(element("place"), (place && words.place(place)) || (rank && words.rank(rank)) || "");
  drawClock(clock);
  drawReceipt(receipt);
  drawPicker(Boolean(picking), sale);
  drawGoods(order ?? goods);
  element("reference").hidden = !order;
  write(element("order-number"), order ? (order.orderNumber ?? order.orderId) : "");
  drawAction("buy", buy);
  drawAction("link", link);
  drawAction("cancel", cancel);
  drawAccount(view.signInWarning);
  if (cancel) {
    drawQuestion(cancel);
  }
  // A question about leaving the line must not become one about the order, nor outlast what it asks.
  if (element("question").open && (!cancel || cancel.label !== element("cancel").dataset.asks)) {
    element("question").close();
  }
  element("cancel").dataset.asks = cancel?.label ?? "";
  if (!focused.isConnected || (panel.contains(focused) && focused.closest("[hidden], dialog:not([open])"))) {
    element("headline").focus();
  }
}
