// What the clock makes of a status that the server told earlier, so that a slow poll puts nobody behind.
/** @param {import("./types.js").SaleStatus} sale @param {number} millis */
export function statusAt({ status, startsAt = "", endsAt = "" }, millis) {
  if (millis >= Date.parse(endsAt)) {
    return "ended";
  }
  return status === "upcoming" && millis >= Date.parse(startsAt) ? "open" : status;
}
