// What the board knows of each job. Events, lists and answers overtake each other, so the highest version wins.

// A job that has left the board is remembered this long, so that late news cannot bring it back.
const REMEMBER_MILLIS = 120_000;

export class Jobs {
  known = new Map(); // by order id: { job, list, heardAt }, where list is "open", "mine" or undefined

  // The first lists tell which of the jobs that the courier had before are still theirs.
  constructor(mineBefore, onPlace) {
    for (const job of mineBefore) {
      this.known.set(job.orderId, { job, list: "mine", heardAt: -1 });
    }
    this.onPlace = onPlace;
  }

  on(list) {
    return [...this.known.values()].filter((each) => each.list === list).map(({ job }) => job);
  }

  // An event does not say who has a job, so it adds nothing to a version that is known.
  takeEvent(job) {
    if (job.version > this.versionOf(job)) {
      this.place(job, job.state === "open" ? "open" : undefined);
    }
  }

  // An answer to this courier shows only jobs that are open, or their own.
  takeAnswer(job) {
    if (job.version >= this.versionOf(job)) {
      this.place(job, { open: "open", taken: "mine" }[job.state]);
    }
  }

  // A job that its list leaves out has gone, unless the board heard of it after asking.
  takeLists(jobs, askedAt) {
    const listed = new Set(jobs.map((job) => job.orderId));
    for (const [id, { job, list, heardAt }] of this.known) {
      if (list && !listed.has(id) && heardAt < askedAt) {
        this.place(job, undefined);
      } else if (!list && heardAt < askedAt - REMEMBER_MILLIS) {
        this.known.delete(id);
      }
    }
    for (const job of jobs) {
      this.takeAnswer(job);
    }
  }

  // A refusal shows that the job has changed at least once since it was pressed.
  takeRefusal(pressed, state) {
    this.takeEvent({ ...pressed, state, version: pressed.version + 1 });
  }

  versionOf({ orderId }) {
    return this.known.get(orderId)?.job.version ?? -1;
  }

  place(job, list) {
    this.known.set(job.orderId, { job, list, heardAt: performance.now() });
    this.onPlace(job, list);
  }
}
