// Draws a list of jobs. Rows are kept from one drawing to the next, so that the focus and a press under way survive.
import { element, write } from "../assets/frame.js";
import { linesOf } from "../assets/goods.js";
import { language, words } from "../assets/words.js";

const ACTIONS = { open: ["grab"], mine: ["delivered", "release"] };

const load = (job) => (job.items || job.quantity > 1 ? linesOf(job) : []);

function newRow(list, { orderId }) {
  const row = element("job").content.firstElementChild.cloneNode(true);
  row.dataset.order = orderId;
  row.firstElementChild.id = `${list}-${orderId}`;
  for (const button of row.querySelectorAll("button")) {
    button.setAttribute("aria-describedby", row.firstElementChild.id);
    if (!ACTIONS[list].includes(button.dataset.action)) {
      button.remove();
    }
  }
  return row;
}

export function drawList(list, jobs, working) {
  const box = element(list);
  const wanted = new Set(jobs.map((job) => job.orderId));
  for (const row of [...box.children].filter((each) => !wanted.has(each.dataset.order))) {
    // Not to the next row, where a second press would take a job that nobody chose.
    if (row.contains(document.activeElement)) {
      element(`${list}-title`).focus({ preventScroll: true });
    }
    row.remove();
  }
  const times = new Intl.DateTimeFormat(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  for (const [place, job] of jobs.entries()) {
    const there = box.children[place];
    const row = there?.dataset.order === job.orderId ? there : box.insertBefore(newRow(list, job), there ?? null);
    write(row.querySelector("h3"), job.title);
    const facts = [...load(job), `${words.order} ${job.orderNumber}`, times.format(new Date(job.createdAt))];
    write(row.querySelector("p"), facts.join("\n"));
    for (const button of row.querySelectorAll("button")) {
      write(button, words.jobActions[button.dataset.action]);
      button.setAttribute("aria-disabled", working.has(job.orderId));
    }
  }
}
