// Asks before a time in the past opens or ends a sale at once.
import { serverNow } from "../api.js";
import { ask } from "../dialog.js";
import { t } from "../language.js";
import { dateTime } from "../time.js";

const hasPassed = (time) => Date.parse(time) <= serverNow();

// before is the sale as it is stored, and undefined for a new one.
function consequence(values, before) {
  const { startsAt, endsAt, mode } = { ...before, ...values };
  if (Date.parse(endsAt) <= Date.parse(startsAt)) {
    // The server refuses that, with the better message.
    return undefined;
  }
  if (hasPassed(values.endsAt)) {
    const key = mode === "draw" ? "pastEndOfDraw" : "pastEnd";
    return t(before ? key : "pastEndOfNew", { time: dateTime(endsAt) });
  }
  return hasPassed(values.startsAt) && !hasPassed(before?.startsAt) && t("pastStart", { time: dateTime(startsAt) });
}

export function agreesToTimes(values, before, label) {
  const text = consequence(values, before);
  return !text || ask({ title: t("pastTime"), text, label, tone: "danger" });
}
