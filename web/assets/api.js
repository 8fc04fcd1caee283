// Calls to the edge, and the token they carry.
import { setClock } from "./clock.js";
import { memory } from "./memory.js";

const TIMEOUT_MILLIS = 15000;

export const isSignedIn = () => Boolean(memory.get("token"));
export const authorization = () => ({ Authorization: `Bearer ${memory.get("token")}` });

// Returns whether the address brought a token that this tab did not have.
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) {
    return false;
  }
  history.replaceState(history.state, "", location.pathname + location.search);
  const isNew = token !== memory.get("token");
  memory.set("token", token);
  return isNew;
}

// Never throws. A success has no code, no answer at all has the code "offline", and undecided means ask again.
export async function call(method, path, { anonymous = false } = {}) {
  const headers = anonymous ? {} : authorization();
  const askedAt = performance.now();
  try {
    const signal = AbortSignal.timeout?.(TIMEOUT_MILLIS);
    const response = await fetch(path, { method, headers, signal, cache: "no-store" });
    const retrySeconds = Number(response.headers.get("Retry-After"));
    // A proxy in front of the edge may send these two without JSON.
    if (response.status === 429 || response.status >= 500) {
      return { code: response.status === 429 ? "rate_limited" : "busy", undecided: true, retrySeconds };
    }
    if (response.status === 401) {
      memory.forget("token");
      return { code: "unauthorized" };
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

export const getSale = (sale) => call("GET", `/api/sales/${sale}`, { anonymous: true });
export const placeOrder = (sale, query) => call("POST", `/api/sales/${sale}/orders${query}`);
export const getOrder = (id) => call("GET", `/api/orders/${id}`);
export const cancelOrder = (id) => call("POST", `/api/orders/${id}/cancel`);
export const getDraw = (sale) => call("GET", `/api/sales/${sale}/draw`, { anonymous: true });
export const enterDraw = (sale, query) => call("POST", `/api/sales/${sale}/entries${query}`);
export const getStanding = (sale) => call("GET", `/api/sales/${sale}/entries/mine`);
