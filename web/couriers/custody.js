// The jobs that this courier was last shown as theirs. They are kept in the browser, because the server lists only what a
// courier has now. One that they lose is a notice until they dismiss it, whenever and in whichever tab the loss is seen.

export class Custody {
  kept = {}; // by order id: { job, isLost }

  constructor(courierId, onChangeElsewhere) {
    this.key = `flashgate:custody:${courierId}`;
    this.load();
    addEventListener("storage", (event) => {
      if (event.key === this.key) {
        this.load();
        onChangeElsewhere();
      }
    });
  }

  get held() {
    return this.jobsWhere(({ isLost }) => !isLost);
  }

  get lost() {
    return this.jobsWhere(({ isLost }) => isLost);
  }

  // Hears of each job as the board places it.
  follow(job, list) {
    const before = this.kept[job.orderId];
    if (before && job.version < before.job.version) {
      return;
    }
    if (list === "mine") {
      this.keep(job, false);
    } else if (job.state === "delivered" && job.version === before?.job.version + 1 && !before.isLost) {
      this.forget(job); // only its own courier can deliver it in one step
    } else if (before) {
      this.keep(job, true);
    }
  }

  keep(job, isLost) {
    const before = this.kept[job.orderId];
    if (before?.isLost !== isLost || before.job.version !== job.version) {
      this.change((kept) => Object.assign(kept, { [job.orderId]: { job, isLost } }));
    }
  }

  forget({ orderId }) {
    this.change((kept) => delete kept[orderId]);
  }

  jobsWhere(test) {
    return Object.values(this.kept)
      .filter(test)
      .map(({ job }) => job);
  }

  change(edit) {
    this.load();
    edit(this.kept);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      this.isUnsaved = true;
    }
  }

  // Where storage is blocked or full, the page's own copy has to do.
  load() {
    try {
      this.kept = this.isUnsaved ? this.kept : (JSON.parse(localStorage.getItem(this.key)) ?? {});
    } catch {
      this.kept = {};
    }
  }
}
