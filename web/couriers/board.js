// Keeps one courier's board current, and carries out what they ask for.
import { call, isSignedIn } from "../assets/client/api.js";
import { pause, pauseToRetry, untilDecided } from "../assets/client/pace.js";
import { readEvents } from "./events.js";
import { Jobs } from "./jobs.js";

const MAX_SHOWN = { open: 100, mine: 1000 };
// With pause's jitter, the lists are read at most every 2 s, and about every 15 s when nothing asks for it.
const THROTTLE_SECONDS = 2;
const IDLE_SECONDS = 10;
const NEWS_MILLIS = 8000;
const JOB_REFUSALS = {
  taken: "taken",
  not_taken: "not_taken",
  delivered: "delivered",
  withdrawn: "withdrawn",
  no_such_job: "withdrawn",
};

const byOrderId = (one, other) => Number(BigInt(one.orderId) - BigInt(other.orderId));

export class Board {
  jobs = new Jobs((job) => this.tellOfLoss(job));
  working = new Map(); // by order id: { job, list } while an action is undecided
  news; // { name, orderNumber }
  loaded = false;
  hasMore = false; // whether open jobs lie beyond the page that was read
  streaming = false;
  trouble; // why the lists could not be read
  rereadWanted = false;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get isAdmitted() {
    return isSignedIn() && this.trouble !== "forbidden";
  }

  get state() {
    if (!isSignedIn()) {
      return "signed_out";
    }
    if (this.trouble) {
      return ["offline", "forbidden"].includes(this.trouble) ? this.trouble : "busy";
    }
    if (!this.loaded) {
      return "connecting";
    }
    return this.streaming ? "live" : "delayed";
  }

  // A job stays where it was pressed until the answer comes, even if an event about it comes first.
  shown(list) {
    const settled = this.jobs.on(list).filter((job) => !this.working.has(job.orderId));
    const pressed = [...this.working.values()].filter((each) => each.list === list).map(({ job }) => job);
    return [...settled, ...pressed].sort(byOrderId).slice(0, MAX_SHOWN[list]);
  }

  start() {
    this.followLists();
    this.followEvents();
  }

  async act(action, job, list) {
    this.working.set(job.orderId, { job, list });
    this.onChange();
    const { body, code } = await untilDecided(
      () => call("POST", `/api/deliveries/${job.orderId}/${action}`),
      (answer) => answer.code !== "pending" && this.tell("undecided", job),
    );
    if (!code) {
      this.jobs.takeAnswer(body);
    } else if (code in JOB_REFUSALS) {
      this.jobs.remove(job);
      this.reread();
    }
    this.working.delete(job.orderId);
    this.tell(code ? (JOB_REFUSALS[code] ?? "failed") : action, job);
  }

  async followLists() {
    while (this.isAdmitted) {
      this.rereadWanted = false;
      const retrySeconds = await this.readLists();
      this.onChange();
      await pause(Math.max(THROTTLE_SECONDS, retrySeconds));
      if (!this.rereadWanted) {
        await pause(IDLE_SECONDS, "reread", "online", "offline", "visibilitychange");
      }
      await pause(Math.random()); // every board is told to refresh at once
    }
  }

  // Returns the wait that the server asked for, or 0.
  async readLists() {
    const askedAt = performance.now();
    const [open, mine] = await Promise.all([
      call("GET", `/api/deliveries?limit=${MAX_SHOWN.open}`),
      call("GET", `/api/deliveries/mine?limit=${MAX_SHOWN.mine}`),
    ]);
    this.trouble = open.code ?? mine.code;
    if (!this.trouble) {
      this.jobs.takeLists([...open.body, ...mine.body], askedAt);
      this.hasMore = open.body.length === MAX_SHOWN.open;
      this.loaded = true;
    }
    return Math.max(open.retrySeconds || 0, mine.retrySeconds || 0);
  }

  async followEvents() {
    for (let failures = 0; this.isAdmitted; failures++) {
      const ending = await readEvents((event) => {
        failures = 0;
        this.takeEvent(event);
      });
      // A stream ends every few minutes, which is worth telling only if the next one fails. The lists then say why.
      if (failures > 0) {
        this.streaming = false;
        this.reread();
        this.onChange();
      }
      await pauseToRetry(ending, failures);
    }
  }

  // Each stream begins with a refresh, which covers what was missed between two streams.
  takeEvent({ jobs = [], refresh }) {
    this.streaming = true;
    for (const job of jobs) {
      this.jobs.takeEvent(job);
    }
    if (refresh || (this.hasMore && this.jobs.on("open").length < MAX_SHOWN.open / 2)) {
      this.reread();
    }
    this.onChange();
  }

  reread() {
    this.rereadWanted = true;
    dispatchEvent(new Event("reread"));
  }

  tellOfLoss(job) {
    if (!this.working.has(job.orderId)) {
      this.tell(["withdrawn", "delivered"].includes(job.state) ? job.state : "not_taken", job);
    }
  }

  // News of a lost job stays until the next, since the courier may be on the road.
  tell(name, { orderNumber }) {
    clearTimeout(this.newsTimer);
    this.news = { name, orderNumber };
    if (!["withdrawn", "not_taken"].includes(name)) {
      this.newsTimer = setTimeout(() => {
        this.news = undefined;
        this.onChange();
      }, NEWS_MILLIS);
    }
    this.onChange();
  }
}
