// Reads the stream of changes with fetch, because EventSource cannot send the token.
import { authorization } from "../assets/client/api.js";

// The server sends a heartbeat every 5 s. A phone that changes network may never hear the connection close.
const SILENCE_MILLIS = 20_000;

// Never throws. Returns once the stream has ended, with the wait that the server asked for, if any.
export async function readEvents(onEvent) {
  const connection = new AbortController();
  let watchdog;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), SILENCE_MILLIS);
  };
  try {
    expectMore();
    const options = { headers: authorization(), signal: connection.signal, cache: "no-store" };
    const response = await fetch("/api/deliveries/events", options);
    if (!response.ok) {
      return { retrySeconds: Number(response.headers.get("Retry-After")) };
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      expectMore();
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop();
      for (const line of lines.filter((each) => each.startsWith("data:"))) {
        onEvent(JSON.parse(line.slice("data:".length)));
      }
    }
    return {};
  } catch {
    return {};
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}
