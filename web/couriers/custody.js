// The jobs that this courier was last shown as theirs. They are kept in the browser, because the server lists only what a
// courier has now. One that they lose is a notice until they dismiss it, whenever and in whichever tab the loss is seen.
import { sharedMemoryOf } from "../assets/client/memory.js";

const memory = sharedMemoryOf("custody");

export class Custody {
  kept = {}; // by order id: { job, isLost }

  constructor(courierId, onChangeElsewhere) {
    this.courierId = courierId;
    this.load();
    addEventListener("storage", () => {
      this.load();
      onChangeElsewhere();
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
    memory.set(this.courierId, JSON.stringify(this.kept));
  }

  load() {
    this.kept = JSON.parse(memory.get(this.courierId)) ?? {};
  }
}
