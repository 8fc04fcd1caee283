// Keeps a list as the server has it, and says so when it cannot.
import { serverNow } from "./api.js";
import { h, write } from "./dom.js";
import { t } from "./language.js";
import { timeOfDay } from "./time.js";

const REFRESH_MILLIS = 3000;

// Calls refresh until the signal fires, one call at a time and only while the tab is seen. Returns the warning to show.
export function keepFresh(refresh, signal) {
  const warning = h("div.notice.stale-list", { role: "alert", "data-tone": "bad" });
  let freshAt = serverNow();

  async function again() {
    if (signal.aborted) {
      return;
    }
    try {
      if (!document.hidden) {
        await refresh();
        freshAt = serverNow();
        write(warning, "");
      }
    } catch {
      write(warning, t("stale", { time: timeOfDay(freshAt) }));
    }
    setTimeout(again, REFRESH_MILLIS);
  }

  setTimeout(again, REFRESH_MILLIS);
  return warning;
}

// Wraps a fetch so that an answer which a later one has overtaken is never shown.
export function inOrder(fetchData, show) {
  let asked = 0;
  let shown = 0;
  return async (...wanted) => {
    const turn = ++asked;
    const data = await fetchData(...wanted);
    if (turn > shown) {
      shown = turn;
      show(data, ...wanted);
    }
  };
}
