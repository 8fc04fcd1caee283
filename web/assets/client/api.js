// Calls to the edge.
import { setClock } from "./clock.js";
import { lapse, token } from "./session.js";

export { actAsCourier, authorization, isSignedIn, takeTokenFromAddress, token } from "./session.js";

/** @import { Answer } from "./types.js" */

const TIMEOUT_MILLIS = 15000;

let origin = new URL(import.meta.url).origin;

/**
 * For a copy of these files that is not served by Flashgate.
 * @param {string} url The buyers' port
 */
export function connectTo(url) {
  origin = new URL(url).origin;
}

/** @param {string} pathOrUrl Such as a product's imageUrl */
export const addressOf = (pathOrUrl) => new URL(pathOrUrl, origin).href;

/**
 * Never throws.
 * @param {string} method
 * @param {string} path
 * @param {string | null} bearer
 * @returns {Promise<Answer>}
 */
export async function call(method, path, bearer = token()) {
  const headers = bearer ? { Authorization: `Bearer ${bearer}` } : undefined;
  const askedAt = performance.now();
  try {
    const signal = AbortSignal.timeout?.(TIMEOUT_MILLIS);
    const response = await fetch(origin + path, { method, headers, signal });
    const retrySeconds = Number(response.headers.get("Retry-After"));
    // A proxy in front of the edge may send these two without JSON.
    if (response.status === 429 || response.status >= 500) {
      return { code: response.status === 429 ? "rate_limited" : "busy", undecided: true, retrySeconds };
    }
    if (response.status === 401 && bearer && bearer === token()) {
      lapse();
    }
    const body = await response.json();
    if (body.serverTime) {
      setClock(body.serverTime, askedAt);
    }
    const code = response.ok ? body.code : (body.code ?? "failed");
    return { body, code, undecided: response.status === 202, retrySeconds };
  } catch {
    return { code: "offline", undecided: true };
  }
}

/** @param {string} path */
export const read = (path) => call("GET", path, null);
