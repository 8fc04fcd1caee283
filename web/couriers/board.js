// Keeps one courier's board current, and carries out what they ask for.
import { call, isSignedIn } from "../assets/client/api.js";
import { pause, pauseToRetry, untilDecided } from "../assets/client/pace.js";
import { buyerId as courierId } from "../assets/client/session.js";
import { Custody } from "./custody.js";
import { readEvents } from "./events.js";
import { Jobs } from "./jobs.js";

const MAX_SHOWN = { open: 100, mine: 1000 };
// With pause's jitter, the lists are read at most every 2 s, and about every 15 s when nothing asks for it.
const THROTTLE_SECONDS = 2;
const IDLE_SECONDS = 10;
const NEWS_MILLIS = 8000;
const STATE_BY_REFUSAL = {
  taken: "taken",
  not_taken: "open",
  delivered: "delivered",
  withdrawn: "withdrawn",
  no_such_job: "withdrawn",
};

const byOrderId = (one, other) => Number(BigInt(one.orderId) - BigInt(other.orderId));

export class Board {
  working = new Set(); // the order ids whose action is undecided
  latestNews; // { name, orderId, orderNumber }
  loaded = false;
  hasMore = false; // whether open jobs lie beyond the page that was read
  streaming = false;
  trouble; // why the lists could not be read
  rereadWanted = false;

  constructor(onChange) {
    this.onChange = onChange;
    this.custody = new Custody(courierId() ?? "", onChange);
    this.jobs = new Jobs(this.custody.held, (job, list) => this.custody.follow(job, list));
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

  // The event about a job that is being given back may come before the answer.
  get losses() {
    return this.custody.lost.filter((job) => !this.working.has(job.orderId));
  }

  // A lost job's notice says all there is to say of it.
  get news() {
    return this.losses.some((job) => job.orderId === this.latestNews?.orderId) ? undefined : this.latestNews;
  }

  shown(list) {
    return this.jobs.on(list).sort(byOrderId).slice(0, MAX_SHOWN[list]);
  }

  // Why a job's row in this list takes no press, or undefined if it does.
  fateOf({ orderId }, list) {
    const now = this.jobs.known.get(orderId);
    if (this.working.has(orderId)) {
      return "working";
    }
    if (now?.list === list) {
      return undefined;
    }
    if (list === "mine") {
      return now?.job.state === "delivered" && !this.custody.kept[orderId] ? "delivered" : "not_yours";
    }
    if (now?.list === "mine") {
      return "yours";
    }
    return { taken: "taken", delivered: "taken", withdrawn: "withdrawn" }[now?.job.state] ?? "gone";
  }

  start() {
    this.followLists();
    this.followEvents();
  }

  async act(action, job) {
    this.working.add(job.orderId);
    this.onChange();
    const { body, code } = await untilDecided(
      () => call("POST", `/api/deliveries/${job.orderId}/${action}`),
      (answer) => answer.code !== "pending" && this.tell("undecided", job),
    );
    this.working.delete(job.orderId);
    if (!code) {
      this.takeSuccess(action, body);
    } else if (code in STATE_BY_REFUSAL) {
      this.jobs.takeRefusal(job, STATE_BY_REFUSAL[code]);
      this.reread();
      this.tell(STATE_BY_REFUSAL[code], job);
    } else {
      this.tell("failed", job);
    }
  }

  takeSuccess(action, job) {
    this.jobs.takeAnswer(job);
    if (job.state === "taken") {
      this.custody.follow(job, "mine");
    } else {
      this.custody.forget(job);
    }
    // An event that overtook the answer may have taken the job away again.
    const now = this.jobs.known.get(job.orderId);
    this.custody.follow(now.job, now.list);
    this.tell(action, job);
  }

  dismiss(job) {
    this.latestNews = undefined;
    this.custody.forget(job);
    this.onChange();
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

  tell(name, { orderId, orderNumber }) {
    clearTimeout(this.newsTimer);
    this.latestNews = { name, orderId, orderNumber };
    this.newsTimer = setTimeout(() => {
      this.latestNews = undefined;
      this.onChange();
    }, NEWS_MILLIS);
    this.onChange();
  }
}
