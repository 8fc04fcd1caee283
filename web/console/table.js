// Tables. A column is [a word's key, a row's cell, a class]. On a phone each row becomes a labelled list.
import { h, refill } from "./dom.js";
import { inOrder, keepFresh } from "./fresh.js";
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

// fetchPage gets the last row of the page before, and how many rows to fetch. With a signal, the page keeps itself fresh.
export function pagedTable(columns, fetchPage, whenEmpty, signal) {
  const box = h("div.stack", { tabindex: -1 });
  // The last row of each page before the wanted one.
  let wanted = [];

  function draw(fetched, lastRows) {
    const rows = fetched.slice(0, PAGE_SIZE);
    const turn = (id, to) =>
      button({ id }, t(id), async () => {
        wanted = to;
        await show(to);
        box.focus();
      });
    const previous = lastRows.length > 0 && turn("previous", lastRows.slice(0, -1));
    const next = fetched.length > PAGE_SIZE && turn("next", [...lastRows, rows.at(-1)]);
    const number = h("span.note", {}, t("page", { number: lastRows.length + 1 }));
    const pager = (previous || next) && h("div.actions.pager", {}, number, previous, next);
    refill(box, table(columns, rows, whenEmpty), pager);
  }

  // One row more than is shown tells whether there is a next page.
  const show = inOrder((lastRows) => fetchPage(lastRows.at(-1), PAGE_SIZE + 1), draw);
  return loaded(async () => {
    await show(wanted);
    return [signal && keepFresh(() => show(wanted), signal), box];
  });
}
