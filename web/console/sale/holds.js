// Extends a sale's holds, and takes an extension back.
import { path, post, serverNow } from "../api.js";
import { ask } from "../dialog.js";
import { field, Mistakes } from "../form.js";
import { t } from "../language.js";
import { count, duration } from "../numbers.js";
import { dateTime } from "../time.js";
import { toast } from "../widgets.js";

const MAX_EXTENSION_MINUTES = 30 * 24 * 60;

export const isExtended = ({ holdsUntil }) => Date.parse(holdsUntil) > serverNow();

// Every holder keeps a whole time to pay, so a shorter extension cannot be shortened.
export const canBeShortened = ({ holdsUntil, holdSeconds }) =>
  Date.parse(holdsUntil) > serverNow() + holdSeconds * 1000;

async function change(feed, action, body) {
  const sale = await post(path`/sales/${feed.view.sale.id}/${action}`, body);
  await feed.update(sale);
  return sale;
}

export const askToExtend = (feed) =>
  ask({
    title: t("extendHolds"),
    text: t("extendText"),
    fields: field({ name: "until", label: t("minutesFromNow"), value: "30", inputmode: "numeric" }),
    async submit(texts) {
      const minutes = Number(texts.until);
      if (!(minutes >= 1 && minutes <= MAX_EXTENSION_MINUTES)) {
        throw new Mistakes({ until: t("notMinutes", { max: count(MAX_EXTENSION_MINUTES) }) });
      }
      const until = new Date(serverNow() + minutes * 60_000).toISOString();
      const { extended, holdsUntil } = await change(feed, "extend-holds", { until });
      toast(t("holdsExtended", { count: count(extended), time: dateTime(holdsUntil) }));
    },
  });

export function askToShorten(feed, focusAfter) {
  const { holdsUntil, holdSeconds } = feed.view.sale;
  ask({
    title: t("shortenHolds"),
    text: t("shortenText", { until: dateTime(holdsUntil), time: duration(holdSeconds * 1000) }),
    focusAfter,
    async submit() {
      const { shortened } = await change(feed, "shorten-holds");
      toast(t("holdsShortened", { count: count(shortened) }));
    },
  });
}
