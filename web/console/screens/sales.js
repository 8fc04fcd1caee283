import { get, may, path } from "../api.js";
import { h, refill, write } from "../dom.js";
import { field } from "../form.js";
import { inOrder, keepFresh } from "../fresh.js";
import { named, t } from "../language.js";
import { money } from "../money.js";
import { count } from "../numbers.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, card, heading, note, saleLink, statusOf } from "../widgets.js";

export const SALES_AT_A_TIME = 50;

const progress = ({ confirmed, stock }) => [
  `${count(confirmed)} / ${count(stock)}`,
  h("progress", { value: confirmed, max: Math.max(stock, 1), "aria-hidden": "true" }),
];

const COLUMNS = [
  ["sale", (sale) => [saleLink(sale.id, sale.title), note(sale.id)], "lead"],
  ["status", (sale) => badge("status", statusOf(sale))],
  ["field.price", (sale) => money(sale.price, sale.currency), "number"],
  ["confirmed", progress, "number"],
  ["field.startsAt", (sale) => dateTime(sale.startsAt), "time"],
  ["field.endsAt", (sale) => dateTime(sale.endedAt ?? sale.endsAt), "time"],
];

// Each page starts after the one before as it is now, so a sale that came or went leaves no gap.
async function newestSales(pages, signal) {
  const sales = [];
  let hasMore = true;
  for (let page = 0; page < pages && hasMore; page++) {
    const fetched = await get("/sales", { limit: SALES_AT_A_TIME + 1, after: sales.at(-1)?.id }, { signal });
    sales.push(...fetched.slice(0, SALES_AT_A_TIME));
    hasMore = fetched.length > SALES_AT_A_TIME;
  }
  return { sales, hasMore };
}

export async function salesScreen({ signal, kept }) {
  const list = h("div", { id: "sales", tabindex: -1 });
  const reach = note("");
  const filter = field({ name: "filter", label: t("filter"), type: "search", oninput: draw });
  const typed = () => filter.querySelector("input").value.trim().toLowerCase();
  let loaded;
  kept.pages ??= 1;

  function draw() {
    const text = typed();
    const matches = (sale) =>
      `${sale.id} ${sale.title} ${named("status", statusOf(sale))}`.toLowerCase().includes(text);
    const mayBeOlder = loaded.hasMore && /^[\w-]+$/.test(text) && !loaded.sales.some(({ id }) => id === text);
    refill(
      list,
      table(COLUMNS, loaded.sales.filter(matches), t(text ? "noMatch" : "noSales")),
      mayBeOlder && h("a", { id: "open-by-id", href: path`#/sales/${text}` }, t("openById", { id: text })),
    );
    write(reach, loaded.hasMore ? t("newestSales", { count: count(loaded.sales.length) }) : "");
    more.hidden = !loaded.hasMore;
  }

  const refresh = inOrder(
    () => newestSales(kept.pages, signal),
    (fetched) => {
      loaded = fetched;
      draw();
    },
  );
  const more = button({ id: "more" }, t("more"), async () => {
    const rowsBefore = list.querySelectorAll("tbody tr").length;
    kept.pages = loaded.sales.length / SALES_AT_A_TIME + 1;
    await refresh();
    (list.querySelectorAll("tbody a")[rowsBefore] ?? (more.hidden ? list : more)).focus();
  });
  await refresh();
  return [
    heading(
      t("sales"),
      may("POST /admin/imports") && h("a.button", { id: "import", href: "#/import" }, t("import")),
      may("POST /admin/sales") && h("a.button.primary", { id: "new", href: "#/new" }, t("newSale")),
    ),
    keepFresh(refresh, signal),
    card(null, h("div.filters", {}, filter), list, h("div.actions.pager", {}, reach, more)),
  ];
}
