// Asks for a sale's live view and its draw or line each second, and keeps the last ten minutes.
import { get, path, serverNow } from "../api.js";

const KEPT_SECONDS = 600;
// The newest seconds may still grow, so they are asked for again.
const OVERLAP_SECONDS = 5;
const STALE_MILLIS = 3500;
const PATIENCE_SECONDS = 10;

export async function openFeed(id, signal) {
  const listeners = [];
  const tell = () => {
    for (const listener of listeners) {
      listener(feed);
    }
  };
  let since = 0;
  let changes = 0;
  const feed = {
    view: undefined,
    // A line's shuffle is published as a draw.
    draw: undefined,
    seconds: new Map(),
    isDeleted: false,
    isStale: () => serverNow() - Date.parse(feed.view.serverTime) > STALE_MILLIS,
    // A draw goes on giving out units after its status has turned to "ended".
    isOver: () =>
      feed.draw ? ["finished", "called_off"].includes(feed.draw.phase) : feed.view.sale.status === "ended",
    watch(listener) {
      listeners.push(listener);
      listener(feed);
    },
    // Takes the sale from the answer to a change, which may also have moved its draw on.
    async update(sale) {
      changes++;
      feed.view.sale = sale;
      await refreshDraw().catch(() => {});
      tell();
    },
  };

  async function refreshDraw() {
    if (feed.view.sale.mode !== "first_come") {
      const changesBefore = changes;
      const draw = await get(path`/sales/${id}/draw`, {}, { signal, seconds: PATIENCE_SECONDS });
      feed.draw = changes === changesBefore ? draw : feed.draw;
    }
  }

  async function refresh() {
    const changesBefore = changes;
    const view = await get(path`/sales/${id}/live`, { since }, { signal, seconds: PATIENCE_SECONDS });
    const now = Math.floor(Date.parse(view.serverTime) / 1000);
    // An answer that set out before a change would undo it on the screen.
    feed.view = changes === changesBefore ? view : { ...view, sale: feed.view.sale };
    const kept = [...feed.seconds].filter(([at]) => at >= now - KEPT_SECONDS);
    feed.seconds = new Map([...kept, ...view.seconds.map((second) => [second.at, second])]);
    since = view.redisUp ? now - OVERLAP_SECONDS : 0;
    await refreshDraw();
  }

  await refresh();
  let asking = false;
  const timer = setInterval(async () => {
    if (signal.aborted) {
      clearInterval(timer);
      return;
    }
    if (!asking) {
      asking = true;
      // A failure shows as stale data, and the next second tries again.
      feed.isDeleted = await refresh().then(
        () => false,
        (problem) => problem.code === "no_such_sale",
      );
      asking = false;
    }
    if (!signal.aborted) {
      tell();
    }
  }, 1000);
  return feed;
}
