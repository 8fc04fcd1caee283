import { secondsUntil } from "./client/clock.js";
import { words } from "./words.js";

// The whole days in words, and the hours, minutes and seconds as two digits each.
export function countdownTo(instant) {
  const seconds = secondsUntil(instant);
  const days = Math.floor(seconds / 86400);
  return {
    days: days > 0 ? words.days(days) : "",
    parts: new Date(seconds * 1000).toISOString().slice(11, 19).split(":"),
  };
}
