// The server's clock. It runs on the device's stopwatch, which setting the time does not move.
const JUMP_MILLIS = 2000;

let offset = Number.NaN;

export const serverNow = () => performance.now() + offset;

/** @param {string} instant */
export const secondsUntil = (instant) => Math.max(0, Math.ceil((Date.parse(instant) - serverNow()) / 1000));

// The server read its clock between asking and hearing. Taking the later end keeps the page from running ahead,
// and keeping an offset that still fits stops a slow answer from turning the countdown back.
/** @param {string} serverTime @param {number} askedAt */
export function setClock(serverTime, askedAt) {
  const least = Date.parse(serverTime) - performance.now();
  const most = Date.parse(serverTime) - askedAt;
  if (!(offset >= least && offset <= most)) {
    offset = least;
  }
}

// The stopwatch may stand still while the device sleeps. That looks like a jump, and only the server can tell.
let gap = Date.now() - performance.now();
setInterval(() => {
  const before = gap;
  gap = Date.now() - performance.now();
  if (Math.abs(gap - before) > JUMP_MILLIS) {
    dispatchEvent(new Event("clockjump"));
  }
}, 500);
