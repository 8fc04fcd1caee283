import { secondsUntil } from "./client/clock.js";
import { language, words } from "./words.js";

// The whole days in words, and the hours, minutes and seconds as two digits each.
export function countdownTo(instant) {
  const seconds = secondsUntil(instant);
  const days = Math.floor(seconds / 86400);
  return {
    days: days > 0 ? words.days(days) : "",
    parts: new Date(seconds * 1000).toISOString().slice(11, 19).split(":"),
  };
}

const DATE_PARTS = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
const dateFormats = {};

// In the buyer's own zone, which it names.
export function dateOf(instant) {
  dateFormats[language] ??= new Intl.DateTimeFormat(language, { ...DATE_PARTS, timeZoneName: "short" });
  return dateFormats[language].format(new Date(instant));
}
