// Times as a clock in the site's time zone shows them, wherever the operator is.
import { session } from "./api.js";
import { language } from "./language.js";

const DAY_MILLIS = 86_400_000;

const format = (instant, options, locale = language()) =>
  new Intl.DateTimeFormat(locale, { timeZone: session.timeZone, hourCycle: "h23", ...options }).format(
    new Date(instant),
  );

export const dateTime = (instant, options) => format(instant, { dateStyle: "medium", timeStyle: "medium", ...options });
export const timeOfDay = (instant) => format(instant, { timeStyle: "medium" });
export const calendarDate = (date, options) => format(date, { timeZone: "UTC", ...options });

// The value of a datetime-local input. Swedish dates are written as in ISO 8601.
export const toWallClock = (instant) =>
  format(instant, { dateStyle: "short", timeStyle: "medium" }, "sv").replace(" ", "T");

// Undefined for a time that the clocks skip. One that they repeat is taken the first time.
export function fromWallClock(text) {
  const wall = Date.parse(`${text}Z`);
  if (Number.isNaN(wall)) {
    return undefined;
  }
  const offsetAt = (instant) => Date.parse(`${toWallClock(instant)}Z`) - instant;
  const instant = [wall - DAY_MILLIS, wall + DAY_MILLIS]
    .map((nearby) => wall - offsetAt(nearby))
    .find((candidate) => candidate + offsetAt(candidate) === wall);
  return instant === undefined ? undefined : new Date(instant).toISOString();
}
