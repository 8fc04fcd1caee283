// Asks for a file of buyer ids, and shows how it is read before it is applied.
import { upload } from "./api.js";
import { ask } from "./dialog.js";
import { fill, h } from "./dom.js";
import { copyOf, fileField } from "./file-field.js";
import { field } from "./form.js";
import { t } from "./language.js";
import { count } from "./numbers.js";
import { facts, notice, toast } from "./widgets.js";

const reading = ({ column, sample, skipped }) =>
  facts([
    ["listColumn", column ?? t("noHeading")],
    ["firstIds", sample.map((id) => h("div.id", {}, id))],
    ...Object.entries(skipped).map(([kind, rows]) => [`skipped.${kind}`, count(rows)]),
  ]);

// would and did put the API's answer into words, before and after. The receipt is an element to fill.
export async function applyIdFile({ title, text, tone, address, method, would, did, receipt, onChange }) {
  const chosen = await ask({
    title,
    text: t("previewFirst"),
    label: t("preview"),
    harmless: true,
    fields: [
      fileField({ label: t("listFile") }),
      field({ name: "column", label: `${t("listColumn")} ${t("optional")}`, hint: t("listColumnHint") }),
    ],
    async submit({ body, column }, signal) {
      const file = await copyOf(body);
      const query = { column: column.trim() };
      return { file, query, read: await upload(address, { ...query, dryRun: true }, file, { method, signal }) };
    },
  });
  if (!chosen) {
    return;
  }
  ask({
    title,
    text,
    tone,
    label: t("applyList"),
    fields: h("div.stack", { id: "list-preview" }, notice("info", would(chosen.read)), reading(chosen.read)),
    async submit() {
      fill(receipt);
      const read = await upload(address, chosen.query, chosen.file, { method });
      fill(receipt, notice("good", did(read)), reading(read));
      toast(did(read));
      await onChange();
    },
  });
}
