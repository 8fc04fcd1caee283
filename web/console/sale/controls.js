// What an operator can do to a sale.
import { path, post, remove, serverNow } from "../api.js";
import { ask } from "../dialog.js";
import { h, write } from "../dom.js";
import { field, Mistakes } from "../form.js";
import { t } from "../language.js";
import { go } from "../navigation.js";
import { button, toast } from "../widgets.js";
import { askForPace } from "./pace.js";
import { askToRestock } from "./restock.js";

const MAX_EXTENSION_MINUTES = 30 * 24 * 60;

export function controls(feed) {
  const { id, title, mode } = feed.view.sale;

  async function change(action, body, headers) {
    await feed.update(await post(path`/sales/${id}/${action}`, body, headers));
    toast(t(`action.${action}`));
  }

  const askToExtend = () =>
    ask({
      title: t("extendHolds"),
      text: t("extendText"),
      fields: [field({ name: "until", label: t("minutesFromNow"), value: "30", inputmode: "numeric" })],
      submit({ until }) {
        const minutes = Number(until);
        if (!(minutes >= 1 && minutes <= MAX_EXTENSION_MINUTES)) {
          throw new Mistakes({ until: t("notMinutes", { max: MAX_EXTENSION_MINUTES }) });
        }
        return change("extend-holds", { until: new Date(serverNow() + minutes * 60_000).toISOString() });
      },
    });
  const askToEnd = () =>
    ask({
      title: t("end"),
      text: t(mode === "draw" ? "endDrawText" : "endText", { title }),
      tone: "danger",
      submit: () => change("end"),
    });
  const askToDelete = () =>
    ask({
      title: t("delete"),
      text: t("deleteText", { title, id }),
      tone: "danger",
      async submit() {
        await remove(path`/sales/${id}`);
        toast(t("action.delete"));
        go("#/sales");
      },
    });

  // One button for both, so that it keeps the focus. The second half of a double click must not undo the first.
  const pause = button({ class: "primary" }, "", (event) => event.detail < 2 && change(pause.id));
  const restock = button({ id: "restock" }, t("restock"), () => askToRestock(feed.view.sale, change));
  const pace = button({ id: "pace" }, t("changePace"), () => askForPace(feed));
  const end = button({ id: "end", class: "careful" }, t("end"), askToEnd);
  const erase = button({ id: "delete", class: "careful" }, t("delete"), askToDelete);
  feed.watch(({ view: { sale }, draw }) => {
    pause.id = [sale.status, draw?.phase].includes("paused") ? "resume" : "pause";
    write(pause, t(pause.id));
    erase.hidden = sale.takenUp;
    for (const control of [pause, restock, pace, end]) {
      control.hidden = feed.isOver();
    }
  });
  return [
    pause,
    restock,
    mode !== "first_come" && pace,
    button({ id: "extend" }, t("extendHolds"), askToExtend),
    h("a.button", { id: "edit", href: path`#/edit/${id}` }, t("edit")),
    h("a.button", { id: "copy", href: path`#/new?copy=${id}` }, t("copy")),
    end,
    erase,
  ];
}
