// What an operator can do to a sale.
import { path, post, remove } from "../api.js";
import { ask } from "../dialog.js";
import { h, write } from "../dom.js";
import { t } from "../language.js";
import { goFromHere } from "../navigation.js";
import { button, toast } from "../widgets.js";
import { askToExtend, askToShorten, canBeShortened } from "./holds.js";
import { askForPace } from "./pace.js";
import { askToRestock } from "./restock.js";

export function controls(feed) {
  const { id, mode } = feed.view.sale;
  const onward = goFromHere();

  async function change(action, body, headers) {
    await feed.update(await post(path`/sales/${id}/${action}`, body, headers));
    toast(t(`action.${action}`));
  }

  const askToEnd = () =>
    ask({
      title: t("end"),
      text: t(mode === "draw" ? "endDrawText" : "endText", feed.view.sale),
      tone: "danger",
      focusAfter: extend,
      submit: () => change("end"),
    });
  const askToDelete = () =>
    ask({
      title: t("delete"),
      text: t("deleteText", feed.view.sale),
      tone: "danger",
      async submit() {
        await remove(path`/sales/${id}`);
        toast(t("action.delete"));
        onward("#/sales");
      },
    });

  // One button for both, so that it keeps the focus. The second half of a double click must not undo the first.
  const pause = button({ class: "primary" }, "", (event) => event.detail < 2 && change(pause.id));
  const restock = button({ id: "restock" }, t("restock"), () => askToRestock(feed.view.sale, change));
  const pace = button({ id: "pace" }, t("changePace"), () => askForPace(feed));
  const extend = button({ id: "extend" }, t("extendHolds"), () => askToExtend(feed));
  const shorten = button({ id: "shorten" }, t("shortenHolds"), () => askToShorten(feed, extend));
  const end = button({ id: "end", class: "careful" }, t("end"), askToEnd);
  const erase = button({ id: "delete", class: "careful" }, t("delete"), askToDelete);
  feed.watch(({ view: { sale }, draw }) => {
    pause.id = [sale.status, draw?.phase].includes("paused") ? "resume" : "pause";
    write(pause, t(pause.id));
    shorten.hidden = !canBeShortened(sale);
    erase.hidden = sale.takenUp;
    for (const control of [pause, restock, pace, end]) {
      control.hidden = feed.isOver();
    }
  });
  return [
    pause,
    restock,
    mode !== "first_come" && pace,
    extend,
    shorten,
    h("a.button", { id: "edit", href: path`#/edit/${id}` }, t("edit")),
    h("a.button", { id: "copy", href: path`#/new?copy=${id}` }, t("copy")),
    end,
    erase,
  ];
}
