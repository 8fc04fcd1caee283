// How far a queue's line has come.
import { h, refill } from "../dom.js";
import { t } from "../language.js";
import { count, duration } from "../numbers.js";
import { dateTime } from "../time.js";
import { card, facts, note } from "../widgets.js";
import { paceOf } from "./pace.js";
import { publishedCard } from "./published.js";

export function lineSection({ feed }) {
  const box = h("div", {});
  const progress = ({ view: { sale }, draw }) =>
    facts([
      ["opensAt", dateTime(draw.closesAt)],
      ["lineLength", count(draw.length)],
      ["shuffled", draw.ticketsHash && count(draw.entries)],
      ["admitted", count(draw.offered)],
      [feed.isOver() ? "notReached" : "waiting", count(draw.length - draw.offered)],
      ["pace", paceOf(sale)],
      ["turn", duration(sale.turnSeconds * 1000)],
    ]);
  feed.watch(() => refill(box, progress(feed)));
  return h("div.columns", {}, card(t("queue"), box, note(t("lineHint"))), publishedCard(feed));
}
