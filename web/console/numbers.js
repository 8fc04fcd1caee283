// Counts, shares and lengths of time in the operator's language.
import { language } from "./language.js";

export const NONE = "–";
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
];

const format = (value, options) =>
  Number.isFinite(value) ? new Intl.NumberFormat(language(), options).format(value) : NONE;

export const count = (value) => format(value);
export const shortCount = (value) => format(value, { notation: "compact", maximumFractionDigits: 1 });
export const percent = (share) => format(share, { style: "percent", maximumFractionDigits: 1 });

export function duration(millis) {
  const [unit, size] = UNITS.find(([, each]) => millis >= each) ?? ["millisecond", 1];
  return format(millis / size, { style: "unit", unit, maximumFractionDigits: 1 });
}
