// Tables. A column is [a word's key, a row's cell, a class]. On a phone each row becomes a labelled list.
import { fill, h } from "./dom.js";
import { t } from "./language.js";
import { button, empty, loaded } from "./widgets.js";

const PAGE_SIZE = 25;

export function table(columns, rows, whenEmpty) {
  if (rows.length === 0) {
    return empty(whenEmpty);
  }
  const shown = columns.filter(Boolean);
  const head = shown.map(([key, , kind]) => h("th", { scope: "col", class: kind }, t(key)));
  const cells = (row) =>
    shown.map(([key, cell, kind]) => h("td", { "data-label": t(key), class: kind }, h("div", {}, cell(row))));
  const body = rows.map((row) => h("tr", {}, cells(row)));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

// fetchPage gets the last row of the page before, and how many rows to fetch.
export function pagedTable(columns, fetchPage, whenEmpty) {
  const box = h("div.stack", { tabindex: -1 });

  async function show(lastRows) {
    // One row more than is shown tells whether there is a next page.
    const fetched = await fetchPage(lastRows.at(-1), PAGE_SIZE + 1);
    const rows = fetched.slice(0, PAGE_SIZE);
    const turn = (id, to) => button({ id }, t(id), async () => (await show(to)).focus());
    const previous = lastRows.length > 0 && turn("previous", lastRows.slice(0, -1));
    const next = fetched.length > PAGE_SIZE && turn("next", [...lastRows, rows.at(-1)]);
    const number = h("span.note", {}, t("page", { number: lastRows.length + 1 }));
    const pager = (previous || next) && h("div.actions.pager", {}, number, previous, next);
    return fill(box, table(columns, rows, whenEmpty), pager);
  }

  return loaded(() => show([]));
}
