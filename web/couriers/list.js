// Draws a list of jobs so that no row moves while a courier aims at it. New jobs join at the end. One that leaves the list
// keeps its place and says what became of it, until the courier clears it or it can go without moving anything in view.
import { element, write } from "../assets/frame.js";
import { linesOf } from "../assets/goods.js";
import { language, words } from "../assets/words.js";

const ACTIONS = { open: ["grab"], mine: ["delivered", "release"] };
// Long enough to see that there is nothing left to aim at.
const EMPTY_MILLIS = 4000;

const load = (job) => (job.items || job.quantity > 1 ? linesOf(job) : []);

export class JobList {
  rows = new Map(); // by order id: { job, row }

  constructor(name, board) {
    this.name = name;
    this.board = board;
    this.box = element(name);
  }

  get hasGoneRows() {
    return this.goneRows().length > 0;
  }

  jobAt(target) {
    return this.rows.get(target.closest("li").dataset.order).job;
  }

  draw() {
    const isInView = !document.hidden && this.box.offsetParent !== null;
    this.remove(this.goneRows().filter(({ row }) => !isInView || row.getBoundingClientRect().top > innerHeight));
    for (const job of this.board.shown(this.name)) {
      this.rows.set(job.orderId, { job, row: this.rows.get(job.orderId)?.row ?? this.addRow(job) });
    }
    const times = new Intl.DateTimeFormat(language, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    for (const { job, row } of this.rows.values()) {
      this.fill(row, job, times);
    }
    this.clearOnceEmpty();
  }

  clear() {
    this.remove(this.goneRows());
    this.board.onChange();
  }

  clearOnceEmpty() {
    if (this.rows.size > 0 && this.goneRows().length === this.rows.size) {
      this.emptyTimer ??= setTimeout(() => this.clear(), EMPTY_MILLIS);
    } else {
      clearTimeout(this.emptyTimer);
      this.emptyTimer = undefined;
    }
  }

  goneRows() {
    const isGone = (job) => ![undefined, "working"].includes(this.board.fateOf(job, this.name));
    return [...this.rows.values()].filter(({ job }) => isGone(job));
  }

  remove(rows) {
    for (const { job, row } of rows) {
      // Not to the next row, where a second press would take a job that nobody chose.
      if (row.contains(document.activeElement)) {
        element(`show-${this.name}`).focus({ preventScroll: true });
      }
      row.remove();
      this.rows.delete(job.orderId);
    }
  }

  addRow({ orderId }) {
    const row = element("job").content.firstElementChild.cloneNode(true);
    row.dataset.order = orderId;
    row.firstElementChild.id = `${this.name}-${orderId}`;
    for (const button of row.querySelectorAll("button")) {
      button.setAttribute("aria-describedby", row.firstElementChild.id);
      if (!ACTIONS[this.name].includes(button.dataset.action)) {
        button.remove();
      }
    }
    return this.box.appendChild(row);
  }

  fill(row, job, times) {
    write(row.querySelector("h2"), job.title);
    const facts = [...load(job), `${words.order} ${job.orderNumber}`, times.format(new Date(job.createdAt))];
    write(row.querySelector(".facts"), facts.join("\n"));
    for (const button of row.querySelectorAll("button")) {
      write(button, words.jobActions[button.dataset.action]);
    }
    const fate = this.board.fateOf(job, this.name) ?? "";
    if (fate && row.contains(document.activeElement)) {
      row.focus({ preventScroll: true }); // its buttons are about to be hidden
    }
    row.dataset.fate = fate;
    write(row.querySelector(".fate"), words.fates[fate] ?? "");
  }
}
