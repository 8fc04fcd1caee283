// Who is signed in. A buyer's token serves every tab and sale, until it runs out or the buyer signs out.
import { serverNow } from "./clock.js";
import { memoryOf, sharedMemoryOf } from "./memory.js";

let memory = sharedMemoryOf("buyer");
let isCourier = false;

/** @type {{ jwt?: string | null, claims: { sub?: unknown, exp?: number, role?: string } }} */
let lastRead = { claims: {} };

// Only the edge can tell whether they are true.
/** @param {string | null} jwt */
function claimsOf(jwt) {
  if (jwt !== lastRead.jwt) {
    lastRead = { jwt, claims: {} };
    try {
      const bytes = atob((jwt ?? "").split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
      lastRead.claims = { ...JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (one) => one.charCodeAt(0)))) };
    } catch {
      // The edge will refuse it.
    }
  }
  return lastRead.claims;
}

// A courier's token is kept apart, for its tab alone.
export function actAsCourier() {
  memory = memoryOf("courier");
  isCourier = true;
}

/** When the token runs out or ran out, in milliseconds. It is NaN after signing out. */
export const expiry = () => 1000 * Number(claimsOf(memory.get("token")).exp ?? memory.get("lapsed") ?? Number.NaN);

export function token() {
  if (memory.get("token") && expiry() <= serverNow()) {
    lapse();
  }
  return memory.get("token");
}

export const isSignedIn = () => Boolean(token());
export const hasLapsed = () => !isSignedIn() && memory.get("lapsed") !== null;
export const authorization = () => ({ Authorization: `Bearer ${token()}` });

/** The shop's id for the buyer, unless it is a number too long to read exactly. */
export function buyerId() {
  const { sub } = claimsOf(token());
  return typeof sub === "string" || Number.isSafeInteger(sub) ? String(sub) : undefined;
}

/**
 * Returns whether it is a new one. A courier's cannot buy, so it never takes a buyer's place.
 * @param {string} fresh
 */
export function keepToken(fresh) {
  if (fresh === token() || (claimsOf(fresh).role === "courier" && !isCourier)) {
    return false;
  }
  memory.set("token", fresh);
  memory.forget("lapsed");
  return true;
}

export function forgetToken() {
  memory.forget("token");
  memory.forget("lapsed");
}

// The token has run out or was refused, and the buyer did not mean to leave.
export function lapse() {
  memory.set("lapsed", String(expiry() / 1000));
  memory.forget("token");
}

// Returns whether the address brought a new token.
export function takeTokenFromAddress() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!given) {
    return false;
  }
  history.replaceState(history.state, "", location.pathname + location.search);
  return keepToken(given);
}
