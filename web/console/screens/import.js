// Makes sales from a spreadsheet: first a preview or the bad cells, then all of them at once.
import { session, upload } from "../api.js";
import { fill, h } from "../dom.js";
import { field, form, Mistakes } from "../form.js";
import { explain, t } from "../language.js";
import { money } from "../money.js";
import { go } from "../navigation.js";
import { count, NONE } from "../numbers.js";
import { pagedTable, table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, card, failure, heading, note, toast } from "../widgets.js";

const EXAMPLE = `id,title,price,currency,startsAt,endsAt,item,stock
lamp,Desk lamp,19.90,EUR,2030-11-21 10:00,2030-11-21 12:00,,500
runner,Trail runner,89.50,EUR,2030-11-23 18:00,2030-11-23 20:00,42,30
runner,,,,,,42.5,25`;

const ERROR_COLUMNS = [
  ["line", (error) => String(error.line), "number"],
  ["listColumn", (error) => error.column ?? NONE],
  ["cell", (error) => error.value || NONE],
  ["mistake", explain, "wide"],
];

const badCells = ({ errors, moreErrors }) =>
  card(
    t("badCells"),
    failure(t(moreErrors ? "moreBadCells" : "someBadCells", { count: errors.length })),
    table(ERROR_COLUMNS, errors),
  );

function previewTable(sales, timeZone) {
  const itemsOf = ({ items = [], currency }) =>
    items.map((item) => note(`${item.title}: ${count(item.stock)} × ${money(item.price, currency)}`));
  const columns = [
    ["sale", (sale) => [sale.title, note(sale.id)], "lead"],
    ["outcome", (sale) => badge("import", sale.outcome)],
    ["field.price", (sale) => money(sale.price, sale.currency), "number"],
    ["field.stock", (sale) => [count(sale.stock), itemsOf(sale)], "number"],
    ["field.startsAt", (sale) => dateTime(sale.startsAt, { timeZone }), "time"],
    ["field.endsAt", (sale) => dateTime(sale.endsAt, { timeZone }), "time"],
  ];
  const after = (last, limit) => sales.slice(sales.indexOf(last) + 1).slice(0, limit);
  return [note(t("timesIn", { zone: timeZone })), pagedTable(columns, after)];
}

export function importScreen() {
  const result = h("div.stack", { id: "result", tabindex: -1 });
  const show = (content) => fill(result, content).focus();

  // Undefined if the file has bad cells, which are then shown.
  async function send(file, query) {
    try {
      return await upload("/imports", query, file, "POST");
    } catch (problem) {
      if (!problem.errors) {
        throw problem;
      }
      show(badCells(problem));
    }
  }

  async function preview({ body, zone }) {
    if (!body.name) {
      throw new Mistakes({ body: t("chooseFile") });
    }
    fill(result);
    // A copy, so that what is created is what was shown.
    const file = new Blob([await body.arrayBuffer().catch(refuseChangedFile)]);
    const receipt = await send(file, { zone, dryRun: true });
    if (!receipt) {
      return;
    }
    const counts = ({ created, unchanged }) => ({ created: count(created), unchanged: count(unchanged) });
    const create = button({ id: "create-all", class: "primary" }, t("createAll"), async () => {
      const made = await send(file, { zone });
      if (made) {
        toast(t("imported", counts(made)));
        go("#/sales");
      }
    });
    show(
      card(
        t("preview"),
        h("div.actions", {}, h("p", {}, t("wouldImport", counts(receipt))), receipt.created > 0 && create),
        previewTable(receipt.sales, zone || session.timeZone),
      ),
    );
  }

  const zones = [...new Set([session.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  const options = [["", t("noZone")], ...zones.map((zone) => [zone, zone])];
  // A browser tells of no change when the same file is chosen again, though it may have been mended since.
  const onclick = ({ target }) => {
    target.value = "";
    fill(result);
  };
  const fields = h(
    "div.fields",
    { onchange: () => fill(result) },
    // The API calls the file "body" when it refuses it.
    field({ name: "body", label: t("sheetFile"), type: "file", accept: ".csv,.tsv,.txt", onclick }),
    field({ name: "zone", label: t("zone"), hint: t("zoneHint"), options }),
  );
  const example = h("details", {}, h("summary", {}, t("example")), h("code", {}, EXAMPLE));
  const beside = h("a.button", { href: "#/sales" }, t("cancel"));
  return [
    heading(t("importSales")),
    card(null, note(t("importHint")), example, form({ content: fields, label: t("preview"), beside, submit: preview })),
    result,
  ];
}

function refuseChangedFile() {
  throw new Mistakes({ body: t("fileChanged") });
}
