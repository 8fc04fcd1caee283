// An order's delivery job, and freeing it from a courier who has vanished.
import { get, may, path, post } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { dateTime } from "../time.js";
import { badge, button, card, facts, load, toast } from "../widgets.js";

// Empty for an order that has no job.
export function jobCard({ orderId }) {
  const address = path`/orders/${orderId}/job`;
  const box = h("div.stack", { id: "job", tabindex: -1 });

  const askToRelease = ({ courierId }) =>
    ask({
      title: t("releaseJob"),
      text: t("releaseJobText", { courierId }),
      tone: "danger",
      focusAfter: box,
      async submit() {
        try {
          fill(box, shown(await post(`${address}/release`, { courierId })));
          toast(t("jobReleased"));
        } catch (problem) {
          load(box, fetchJob);
          throw problem;
        }
      },
    });
  const shown = (job) =>
    card(
      t("job"),
      facts([
        ["status", badge("job", job.state)],
        ["courier", job.courierId],
        ["jobSince", job.changedAt && dateTime(job.changedAt)],
      ]),
      job.state === "taken" &&
        may("POST /admin/orders/{orderId}/job/release") &&
        h(
          "div.actions",
          {},
          button({ id: "release-job", class: "careful" }, t("releaseJob"), () => askToRelease(job)),
        ),
    );
  const fetchJob = () =>
    get(address).then(shown, (problem) => problem.code !== "no_such_job" && Promise.reject(problem));

  load(box, fetchJob);
  return box;
}
