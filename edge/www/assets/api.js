// Calls to the edge, the buyer's token, and the server's clock.
const sale = document.body.dataset.sale;
let clockOffset = 0;

// Kept for this tab, so that a reload or a trip to the checkout leads back to the same order.
export const memory = {
  get: (name) => sessionStorage.getItem(`flashgate:${sale}:${name}`),
  set: (name, value) => sessionStorage.setItem(`flashgate:${sale}:${name}`, value),
  forget: (name) => sessionStorage.removeItem(`flashgate:${sale}:${name}`),
};

export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    memory.set("token", token);
    history.replaceState(null, "", location.pathname + location.search);
  }
  return Boolean(token);
}

export const serverNow = () => Date.now() + clockOffset;

// Never throws: no answer at all comes back as the code "offline".
async function call(method, path, token) {
  try {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(path, { method, headers, signal: AbortSignal.timeout(15000) });
    const body = await response.json();
    if (body.serverTime) {
      // The answer's travel time is not added, so the page is never ahead of the server.
      clockOffset = Date.parse(body.serverTime) - Date.now();
    }
    return { body, code: body.code, retrySeconds: Number(response.headers.get("Retry-After")) };
  } catch {
    return { code: "offline", retrySeconds: 2 };
  }
}

export const getSale = () => call("GET", `/api/sales/${sale}`);
export const buy = () => call("POST", `/api/sales/${sale}/orders`, memory.get("token"));
export const getOrder = (id) => call("GET", `/api/orders/${id}`, memory.get("token"));
export const cancelOrder = (id) => call("POST", `/api/orders/${id}/cancel`, memory.get("token"));

// Up to half as long again, so that a crowd does not come back all at once.
export const pause = (seconds) => new Promise((wake) => setTimeout(wake, seconds * (1000 + 500 * Math.random())));
