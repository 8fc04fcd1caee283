// Draws a notice for each job that the courier has lost.
import { element, write } from "../assets/frame.js";
import { words } from "../assets/words.js";

function addNotice({ orderId }) {
  const notice = element("notice").content.firstElementChild.cloneNode(true);
  notice.dataset.lost = orderId;
  notice.firstElementChild.id = `lost-${orderId}`;
  notice.querySelector("button").setAttribute("aria-describedby", notice.firstElementChild.id);
  element("notices").prepend(notice);
  return notice;
}

// Returns whether one came or went.
export function drawNotices(jobs) {
  const drawn = new Map([...element("notices").children].map((notice) => [notice.dataset.lost, notice]));
  const isAnyNew = jobs.some((job) => !drawn.has(job.orderId));
  for (const job of jobs) {
    const notice = drawn.get(job.orderId) ?? addNotice(job);
    drawn.delete(job.orderId);
    write(notice.querySelector("strong"), words.doNotDeliver(job.orderNumber));
    write(notice.querySelector(".goods"), job.title);
    write(notice.querySelector(".cause"), words.losses[job.state === "withdrawn" ? "withdrawn" : "other"]);
    write(notice.querySelector("button"), words.dismiss);
  }
  for (const notice of drawn.values()) {
    if (notice.contains(document.activeElement)) {
      element("show-mine").focus({ preventScroll: true });
    }
    notice.remove();
  }
  return isAnyNew || drawn.size > 0;
}
