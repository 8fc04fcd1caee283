// A collection's page: a slot for each start time, and the sales of the chosen one.
import { read } from "./client/api.js";
import { serverNow } from "./client/clock.js";
import { pauseToPoll, pauseToRetry } from "./client/pace.js";
import { statusAt } from "./client/sale-status.js";
import { countdownTo } from "./countdown.js";
import { element, setUpFrame, write } from "./frame.js";
import { money, writeListPrice } from "./money.js";
import { language, words } from "./words.js";

const POLL_SECONDS = 5;
const REDRAW_MILLIS = 250;

let sales;
let trouble;
let chosenStart;

const statusOf = (sale) => statusAt(sale, serverNow());
// By the minute, since that is all that a slot shows.
const slotOf = (sale) => sale?.startsAt.slice(0, "2000-01-01T00:00".length);

function stateOf(slot) {
  if (slot.every((sale) => statusOf(sale) === "ended")) {
    return "over";
  }
  return Date.parse(slot[0].startsAt) > serverNow() ? "soon" : "live";
}

// Elements are kept and written over, so that none loses the focus or moves under a finger.
function drawEach(list, template, values, drawOne) {
  while (list.children.length > values.length) {
    list.lastElementChild.remove();
  }
  for (const [place, value] of values.entries()) {
    drawOne(list.children[place] ?? list.appendChild(template.content.firstElementChild.cloneNode(true)), value);
  }
}

function drawSlot(button, slot) {
  const { startsAt } = slot[0];
  const [day, time, state] = button.children;
  write(day, new Date(startsAt).toLocaleDateString(language, { month: "short", day: "numeric" }));
  write(time, new Date(startsAt).toLocaleTimeString(language, { timeStyle: "short" }));
  write(state, words.slotStates[stateOf(slot)]);
  button.value = slotOf(slot[0]);
  button.ariaPressed = button.value === chosenStart;
}

function countdownOf(sale) {
  const hasBegun = Date.parse(sale.startsAt) <= serverNow();
  const { days, parts } = countdownTo(hasBegun ? sale.endsAt : sale.startsAt);
  const labels = sale.mode === "draw" ? ["entriesOpenIn", "entriesCloseIn"] : ["opensIn", "endsIn"];
  return `${words[labels[Number(hasBegun)]]} ${days} ${parts.join(":")}`;
}

function drawCard(card, sale) {
  const part = (selector) => card.querySelector(selector);
  const status = statusOf(sale);
  const picture = sale.imageUrl ?? "/assets/icon.svg";
  if (part("img").getAttribute("src") !== picture) {
    part("img").setAttribute("src", picture);
  }
  card.dataset.status = status;
  part("a").href = `/s/${sale.id}/`;
  write(part("a"), sale.title);
  write(part(".price"), money(sale, sale.price, sale.highestPrice));
  writeListPrice(part(".list-price"), sale, sale.highestPrice ?? sale.price);
  write(part(".badge"), words.badges[status === "ended" && sale.mode === "draw" ? "entries_closed" : status]);
  part(".badge").classList.toggle("live", status === "open");
  part(".sold").hidden = sale.mode === "draw" || Date.parse(sale.startsAt) > serverNow();
  part("progress").value = sale.soldPercent;
  write(part(".sold span"), words.sold(sale.soldPercent));
  write(part(".countdown"), ["ended", "sold_out"].includes(status) ? "" : countdownOf(sale));
}

function noteOf() {
  if (trouble) {
    return trouble === "offline" ? words.notes.reconnecting : words.states.busy.join(" · ");
  }
  if (!sales) {
    return words.loadingSales;
  }
  return sales.length === 0 ? words.noSales : "";
}

function draw() {
  const slots = Map.groupBy(sales ?? [], slotOf);
  const all = [...slots.values()];
  const isNewChoice = !slots.has(chosenStart);
  if (isNewChoice) {
    const best = all.findLast((slot) => stateOf(slot) === "live") ?? all.find((slot) => stateOf(slot) === "soon");
    chosenStart = slotOf((best ?? all.at(-1))?.[0]);
  }
  element("slots").ariaLabel = words.slots;
  drawEach(element("slots"), element("slot"), all, drawSlot);
  drawEach(element("cards"), element("card"), slots.get(chosenStart) ?? [], drawCard);
  write(element("note"), noteOf());
  if (isNewChoice) {
    element("slots").querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}

async function watch() {
  for (let failures = 0; ;) {
    const answer = await read(`/api/collections/${location.pathname.split("/")[2]}`);
    trouble = answer.code;
    sales = answer.body?.sales ?? sales;
    failures = trouble ? failures + 1 : 0;
    draw();
    await (trouble ? pauseToRetry(answer, failures) : pauseToPoll(POLL_SECONDS));
  }
}

element("slots").addEventListener("click", ({ target }) => {
  chosenStart = target.closest("button")?.value ?? chosenStart;
  draw();
});
setUpFrame(draw);
watch();
setInterval(draw, REDRAW_MILLIS);
