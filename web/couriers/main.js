// The couriers' page: joins the board, its lists and the buttons.
import { actAsCourier, takeTokenFromAddress } from "../assets/client/api.js";
import { element, setUpFrame, write } from "../assets/frame.js";
import { addWording, words } from "../assets/words.js";
import { Board } from "./board.js";
import { drawList } from "./list.js";
import { boardWording } from "./words.js";

const LISTS = ["mine", "open"];
const board = new Board(redraw);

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
  for (const list of LISTS) {
    const jobs = board.shown(list);
    drawList(list, jobs, board.working);
    write(element(`${list}-count`), `${jobs.length}${list === "open" && board.hasMore ? "+" : ""}`);
  }
}

function askIfDelivered(job) {
  write(element("consequence"), words.deliveredConsequence(job.orderNumber));
  element("confirm").onclick = () => {
    element("question").close();
    board.act("delivered", job, "mine");
  };
  element("question").showModal();
}

function onPress(list, event) {
  const button = event.target.closest("button[aria-disabled=false]");
  // By the second half of a double click, another job may have moved under the pointer.
  if (button && event.detail < 2) {
    const job = board.shown(list).find(({ orderId }) => orderId === button.closest("li").dataset.order);
    if (button.dataset.action === "delivered") {
      askIfDelivered(job);
    } else {
      board.act(button.dataset.action, job, list);
    }
  }
}

actAsCourier();
takeTokenFromAddress();
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());
// A page that the Back button restores may have missed another courier's sign-in.
addEventListener("pageshow", (event) => event.persisted && location.reload());
for (const list of LISTS) {
  element(list).addEventListener("click", (event) => onPress(list, event));
}
element("not-yet").addEventListener("click", () => element("question").close());

addWording(boardWording);
setUpFrame(redraw);
redraw();
board.start();
