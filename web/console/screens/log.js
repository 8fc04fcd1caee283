import { get } from "../api.js";
import { h } from "../dom.js";
import { named, t } from "../language.js";
import { NONE } from "../numbers.js";
import { pagedTable } from "../table.js";
import { dateTime } from "../time.js";
import { card, heading, saleLink } from "../widgets.js";

const MAX_UNFOLDED_LENGTH = 100;

function detail(line) {
  const entries = Object.entries(line.detail ?? {});
  const text = entries.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join("\n");
  const shown = h("code", {}, text || NONE);
  return text.length > MAX_UNFOLDED_LENGTH ? h("details", {}, h("summary", {}, t("showDetails")), shown) : shown;
}

export function logCard(sale) {
  const columns = [
    ["time", (line) => dateTime(line.at), "time"],
    ["actor", (line) => line.actor ?? NONE],
    !sale && ["sale", (line) => (line.saleId ? saleLink(line.saleId) : NONE)],
    ["action", (line) => named("action", line.action)],
    ["details", detail, "wide"],
  ];
  const fetchPage = (last, limit) => get("/log", { sale, before: last?.id, limit });
  return card(null, pagedTable(columns, fetchPage, t("noLog")));
}

export const logScreen = () => [heading(t("log")), logCard()];
