// Times as a clock in the browser's time zone shows them, or in the site's if the operator prefers that.
import { session } from "./api.js";
import { language } from "./language.js";

const PREFERS_SITE = "flashgate:console:site-zone";
const DAY_MILLIS = 86_400_000;

const zones = () => {
  const both = [Intl.DateTimeFormat().resolvedOptions().timeZone, session.timeZone];
  return localStorage.getItem(PREFERS_SITE) === "true" ? both.toReversed() : both;
};

export const zone = () => zones()[0];
export const otherZone = () => zones().find((each) => each !== zone());
export const switchZone = () => localStorage.setItem(PREFERS_SITE, zone() !== session.timeZone);

const format = (instant, options, locale = language()) =>
  new Intl.DateTimeFormat(locale, { timeZone: zone(), hourCycle: "h23", ...options }).format(new Date(instant));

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
