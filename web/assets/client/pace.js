// How long a page waits before it asks again.

/** @import { Answer } from "./types.js" */
const HIDDEN_TAB_SECONDS = 30;
const MAX_BACKOFF_SECONDS = 15;

// Up to half as long again, so that a crowd does not come back all at once. Returns whether an event cut it short.
/** @type {(seconds: number, ...events: string[]) => Promise<boolean>} */
export function pause(seconds, ...events) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    /** @param {boolean} early */
    const wake = (early) => {
      clearTimeout(timer);
      listening.abort();
      resolve(early);
    };
    const timer = setTimeout(wake, seconds * (1000 + 500 * Math.random()), false);
    for (const event of events) {
      addEventListener(event, () => wake(true), { signal: listening.signal });
    }
  });
}

// Retry-After is never cut short. Without it, the wait doubles with each failure.
/** @param {Answer} answer @param {number} failures */
export function pauseToRetry({ retrySeconds = 0 }, failures) {
  return retrySeconds > 0 ? pause(retrySeconds) : pause(Math.min(2 ** failures, MAX_BACKOFF_SECONDS), "online");
}

// Waits what the server asked for, and longer if there is no hurry or nobody is looking.
/** @param {number} leastSeconds */
export async function pauseToPoll(leastSeconds, unhurriedSeconds = 0) {
  const wasHidden = document.hidden;
  const jumped = await pause(leastSeconds, "clockjump");
  const cameBack = wasHidden && !document.hidden;
  const more = Math.max(unhurriedSeconds, document.hidden ? HIDDEN_TAB_SECONDS : 0) - leastSeconds;
  if (more > 0 && !jumped && !cameBack) {
    await pause(more, "clockjump", "visibilitychange", "online");
  }
}

// Repeats a call until it is decided, and tells of each answer that was not.
/** @param {() => Promise<Answer>} call @param {(answer: Answer) => void} onUndecided */
export async function untilDecided(call, onUndecided = () => {}) {
  for (let failures = 0; ; failures++) {
    const answer = await call();
    if (!answer.undecided) {
      return answer;
    }
    onUndecided(answer);
    await pauseToRetry(answer, failures);
  }
}
