// Calls to the operator API, the key, and the server's clock.
const KEY = "flashgate:console:key";
const PATIENCE_SECONDS = 15;
// For a large file, or for taking away a huge stock.
const LONG_PATIENCE_SECONDS = 1800;
let clock = { server: 0, readAt: 0 };

export const session = { open: false, name: "", role: "", readOnly: true, calls: [], timeZone: "UTC" };

// Whether the key may make a call, spelled as in openapi.yaml.
export const may = (call) => session.calls.includes(call);

// Counted on from the last answer by a timer that setting the device's clock does not move.
export const serverNow = () => clock.server + performance.now() - clock.readAt;

export class Problem extends Error {
  constructor({ code = "offline", status = 0, detail = "", ...members } = {}, wasChange = false) {
    super(detail);
    Object.assign(this, members, { code, status, detail, wasChange });
  }

  // After no answer or a fault, a change may still have been made.
  get isUndecided() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  get mayHaveWorked() {
    return this.wasChange && this.isUndecided && this.status !== 429;
  }
}

// A template tag that escapes each value.
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export function withQuery(address, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `${address}?${new URLSearchParams(given)}` : address;
}

async function call(method, address, options = {}) {
  const { body, headers, signal, seconds = PATIENCE_SECONDS, read = "json" } = options;
  const { key = sessionStorage.getItem(KEY) } = options;
  const { isChange = method !== "GET" } = options;
  let response;
  let answer;
  try {
    response = await fetch(`/admin${address}`, {
      method,
      cache: "no-store",
      headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json", ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.any([AbortSignal.timeout(seconds * 1000), signal].filter(Boolean)),
    });
    answer = response.status === 204 ? {} : await response[response.ok ? read : "json"]();
  } catch {
    throw new Problem({}, isChange);
  }
  if (response.status === 401 && session.open) {
    signOut();
  }
  if (!response.ok) {
    throw new Problem(answer, isChange);
  }
  if (answer.serverTime) {
    clock = { server: Date.parse(answer.serverTime), readAt: performance.now() };
  }
  return answer;
}

export const get = (address, query, options) => call("GET", withQuery(address, query), options);
export const post = (address, body, headers) => call("POST", address, { body, headers });
export const put = (address) => call("PUT", address);
export const patch = (address, body) => call("PATCH", address, { body, seconds: LONG_PATIENCE_SECONDS });
export const remove = (address) => call("DELETE", address, { seconds: LONG_PATIENCE_SECONDS });

// The file's bytes go as they are, because reading them as text would spoil UTF-16 and hide a wrong encoding.
export const upload = (address, query, file, options) =>
  call(options?.method ?? "POST", withQuery(address, query), {
    body: file,
    headers: { "Content-Type": "text/csv" },
    seconds: LONG_PATIENCE_SECONDS,
    isChange: !query.dryRun,
    ...options,
  });

export async function signIn(key) {
  // A header cannot carry anything else, and fetch would fail as if there were no connection.
  if (!/^[ -~]+$/.test(key)) {
    throw new Problem({ code: "unauthorized", status: 401 });
  }
  const { name, role, readOnly, calls, timeZone } = await get("/session", {}, { key });
  sessionStorage.setItem(KEY, key);
  Object.assign(session, { open: true, name, role, readOnly, calls, timeZone: timeZone === "Z" ? "UTC" : timeZone });
}

export async function resumeSession() {
  const key = sessionStorage.getItem(KEY);
  if (key && !session.open) {
    await signIn(key).catch((problem) => {
      if (problem.isUndecided) {
        throw problem;
      }
      sessionStorage.removeItem(KEY);
    });
  }
}

export function signOut() {
  sessionStorage.removeItem(KEY);
  session.open = false;
  dispatchEvent(new Event("signout"));
}
