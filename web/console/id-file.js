// Asks for a file of buyer ids, and shows how it was read.
import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { field, Mistakes } from "./form.js";
import { t } from "./language.js";
import { count } from "./numbers.js";
import { facts, notice } from "./widgets.js";

export const receiptFor = (summary, { column, sample, skipped }) => [
  notice("good", summary),
  facts([
    ["listColumn", column ?? t("noHeading")],
    ["firstIds", sample.map((id) => h("div.id", {}, id))],
    ...Object.entries(skipped).map(([kind, rows]) => [`skipped.${kind}`, count(rows)]),
  ]),
];

// send gets the query and the file.
export const askForIdFile = ({ send, ...dialog }) =>
  ask({
    ...dialog,
    // The API calls the file "body" when it refuses it.
    fields: [
      field({ name: "body", label: t("listFile"), type: "file", accept: ".csv,.tsv,.txt" }),
      field({ name: "column", label: `${t("listColumn")} ${t("optional")}`, hint: t("listColumnHint") }),
    ],
    submit({ body, column }) {
      if (!body.name) {
        throw new Mistakes({ body: t("chooseFile") });
      }
      return send({ column: column.trim() }, body);
    },
  });
