// The couriers' page: joins the board, its lists and the buttons.
import { actAsCourier, takeTokenFromAddress } from "../assets/client/api.js";
import { element, setUpFrame, write } from "../assets/frame.js";
import { addWording, words } from "../assets/words.js";
import { Board } from "./board.js";
import { JobList } from "./list.js";
import { drawNotices } from "./notices.js";
import { boardWording } from "./words.js";

// Longer than a double tap, and than it takes to stop a thumb.
const SETTLE_MILLIS = 700;

actAsCourier();
takeTokenFromAddress();

const board = new Board(redraw);
const lists = { open: new JobList("open", board), mine: new JobList("mine", board) };
let chosen = board.custody.held.length > 0 ? lists.mine : lists.open;
let askedAbout; // the job that the question was last put for
let settleTimer;

function redraw() {
  const { state, news, isAdmitted } = board;
  const [headline, explanation] = words.boardStates[state];
  element("board").dataset.state = state;
  write(element("headline"), headline);
  write(element("explanation"), explanation);
  write(element("news"), news && isAdmitted ? words.news[news.name](news.orderNumber) : "");
  if (!isAdmitted && element("lists").contains(document.activeElement)) {
    element("headline").focus();
  }
  element("lists").hidden = !isAdmitted || !board.loaded;
  Object.values(lists).forEach(drawList);
  element("clear").setAttribute("aria-disabled", !chosen.hasGoneRows);
  if (element("question").open && (!isAdmitted || board.fateOf(askedAbout, "mine"))) {
    element("question").close();
  }
  if (drawNotices(board.losses)) {
    settle();
  }
}

function drawList(list) {
  const { name } = list;
  element(`show-${name}`).setAttribute("aria-pressed", list === chosen);
  list.box.parentElement.hidden = list !== chosen;
  list.draw();
  write(element(`${name}-count`), `${board.shown(name).length}${name === "open" && board.hasMore ? "+" : ""}`);
}

// Something has just come or gone under the thumb, so a press now was meant for what was there before.
function settle() {
  clearTimeout(settleTimer);
  element("board").dataset.settling = "";
  settleTimer = setTimeout(() => delete element("board").dataset.settling, SETTLE_MILLIS);
}

function onPress(box, act) {
  box.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const isByKeyboard = event.detail === 0; // the focus does not slip to another button
    if (button && (isByKeyboard || !("settling" in element("board").dataset))) {
      act(button);
    }
  });
}

function askIfDelivered(job) {
  askedAbout = job;
  write(element("consequence"), words.deliveredConsequence(job.orderNumber));
  element("question").showModal();
  settle();
}

for (const list of Object.values(lists)) {
  element(`show-${list.name}`).addEventListener("click", () => {
    chosen = list;
    redraw();
    scrollTo(0, 0);
  });
  onPress(list.box, (button) => {
    const { action } = button.dataset;
    if (action === "delivered") {
      askIfDelivered(list.jobAt(button));
    } else {
      board.act(action, list.jobAt(button));
    }
  });
}
onPress(element("question"), (button) => {
  element("question").close();
  settle();
  if (button.id === "confirm") {
    board.act("delivered", askedAbout);
  }
});
onPress(element("notices"), (button) => board.dismiss({ orderId: button.parentElement.dataset.lost }));
element("clear").addEventListener("click", () => chosen.clear());
addEventListener("visibilitychange", redraw);
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
// A page that the Back button restores may have missed another courier's sign-in.
addEventListener("pageshow", (event) => event.persisted && location.reload());

addWording(boardWording);
setUpFrame(redraw);
redraw();
board.start();
