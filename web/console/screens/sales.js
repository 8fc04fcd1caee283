import { get, may } from "../api.js";
import { fill, h } from "../dom.js";
import { field } from "../form.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { count } from "../numbers.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, card, heading, note, saleLink } from "../widgets.js";

// After an import the list may have thousands of sales.
const PATIENCE_SECONDS = 120;

const progress = ({ confirmed, stock }) => [
  `${count(confirmed)} / ${count(stock)}`,
  h("progress", { value: confirmed, max: Math.max(stock, 1), "aria-hidden": "true" }),
];

const statusOf = ({ status, over }) => (status === "ended" && !over ? "entries_closed" : status);

const COLUMNS = [
  ["sale", (sale) => [saleLink(sale.id, sale.title), note(sale.id)], "lead"],
  ["status", (sale) => badge("status", statusOf(sale))],
  ["field.price", (sale) => money(sale.price, sale.currency), "number"],
  ["confirmed", progress, "number"],
  ["field.startsAt", (sale) => dateTime(sale.startsAt), "time"],
  ["field.endsAt", (sale) => dateTime(sale.endsAt), "time"],
];

export async function salesScreen() {
  const sales = await get("/sales", {}, { seconds: PATIENCE_SECONDS });
  const list = h("div", {});
  const showMatching = (text) => {
    const matches = (sale) =>
      `${sale.id} ${sale.title} ${named("status", statusOf(sale))}`.toLowerCase().includes(text);
    fill(list, table(COLUMNS, sales.filter(matches), t(text ? "noMatch" : "noSales")));
  };
  const oninput = (event) => showMatching(event.target.value.trim().toLowerCase());
  showMatching("");
  return [
    heading(
      t("sales"),
      may("POST /admin/imports") && h("a.button", { id: "import", href: "#/import" }, t("import")),
      may("POST /admin/sales") && h("a.button.primary", { id: "new", href: "#/new" }, t("newSale")),
    ),
    card(null, h("div.filters", {}, field({ name: "filter", label: t("filter"), type: "search", oninput })), list),
  ];
}
