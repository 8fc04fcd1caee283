// The buyer's way through a sale: watch it, buy, and follow the order.
import { buy, cancelOrder, getOrder, getSale, memory, pause, serverNow, takeTokenFromAddress } from "./api.js";
import { draw, drawProduct } from "./panel.js";
import { words } from "./words.js";

const POLL_SECONDS = { upcoming: 5, sold_out: 10, ended: 600 };
const LIVE = new Set(["held", "confirmed"]);

let sale; // the last status answer
let order; // the buyer's order, once there is one
let notice; // what the last answer said, where the status does not say it
let buying = false;

function saleStatus() {
  if (sale.status === "upcoming" && serverNow() >= Date.parse(sale.startsAt)) {
    return "open";
  }
  return serverNow() >= Date.parse(sale.endsAt) ? "ended" : sale.status;
}

function currentState(signedIn) {
  if (order || notice) {
    return order?.state ?? notice;
  }
  if (!sale || memory.get("order")) {
    return "loading";
  }
  return saleStatus() === "open" && !signedIn ? "signed_out" : saleStatus();
}

function redraw() {
  const signedIn = Boolean(memory.get("token"));
  draw({ state: currentState(signedIn), sale, order, signedIn });
}

function forgetOrder() {
  memory.forget("order");
  order = undefined;
}

function signOut() {
  memory.forget("token");
  forgetOrder();
  notice = "signed_out";
}

async function watchSale() {
  for (;;) {
    const { body, code } = await getSale();
    if (!code) {
      sale = body;
    }
    if (!buying && notice !== "not_eligible" && notice !== "signed_out") {
      notice = code in words.states && code !== "busy" ? code : undefined;
    }
    redraw();
    await pause(code ? 2 : (POLL_SECONDS[sale.status] ?? 2));
  }
}

function takeOrderAnswer(id, { body, code }) {
  if (memory.get("order") !== id) {
    return;
  }
  if (code === "unauthorized") {
    signOut();
  } else if (code === "no_such_order") {
    forgetOrder(); // another buyer has signed in
  } else if (!code && (body.state !== "held" || !order || order.state === "held")) {
    order = body;
  }
  redraw();
}

async function followOrder(id) {
  while (memory.get("order") === id && (!order || order.state === "held")) {
    takeOrderAnswer(id, await getOrder(id));
    await pause(2);
  }
}

async function buyUntilDecided() {
  if (buying) {
    return;
  }
  buying = true;
  memory.set("buying", "yes");
  forgetOrder();
  notice = "pending";
  redraw();
  let answer = await buy();
  while (answer.retrySeconds > 0 || answer.code === "internal") {
    notice = answer.code in words.states ? answer.code : "busy";
    redraw();
    await pause(answer.retrySeconds || 2);
    answer = await buy();
  }
  memory.forget("buying");
  buying = false;
  takeDecision(answer);
  redraw();
}

function takeDecision({ body, code }) {
  notice = undefined;
  if (!code) {
    memory.set("order", body.orderId);
    followOrder(body.orderId);
  } else if (code === "unauthorized") {
    signOut();
  } else if (code === "not_started") {
    notice = "upcoming";
  } else {
    notice = code in words.states ? code : "offline";
  }
}

async function giveBack() {
  const id = order.orderId;
  let answer = await cancelOrder(id);
  while (answer.retrySeconds > 0 && LIVE.has(order?.state)) {
    await pause(answer.retrySeconds);
    answer = await cancelOrder(id);
  }
  takeOrderAnswer(id, answer);
}

if (takeTokenFromAddress()) {
  memory.forget("buying"); // it may have been another buyer's click
}
addEventListener("hashchange", () => location.reload());
document.getElementById("buy").addEventListener("click", buyUntilDecided);
document.getElementById("cancel").addEventListener("click", giveBack);
drawProduct();
redraw();
setInterval(redraw, 100);
watchSale();
if (memory.get("buying")) {
  buyUntilDecided();
} else if (memory.get("order")) {
  followOrder(memory.get("order"));
}
