// How many buyers a queue or a draw lets in each minute.
import { ask } from "../dialog.js";
import { field, Mistakes } from "../form.js";
import { t } from "../language.js";
import { count } from "../numbers.js";
import { saveEdit } from "../sale-form/edit.js";
import { toast } from "../widgets.js";

export const paceOf = ({ releasePerMinute }) =>
  releasePerMinute ? t("perMinute", { count: count(releasePerMinute) }) : t("noPace");

export function askForPace(feed) {
  const seen = { ...feed.view.sale };
  const { mode, releasePerMinute: value } = seen;
  const label = t("field.releasePerMinute");
  ask({
    title: t("changePace"),
    text: t(`paceText.${mode}`),
    fields: [field({ name: "releasePerMinute", label, hint: t("paceHint"), value, inputmode: "numeric" })],
    async submit(texts) {
      const typed = texts.releasePerMinute.trim();
      if (!/^\d*$/.test(typed)) {
        throw new Mistakes({ releasePerMinute: t("notWhole") });
      }
      await feed.update(await saveEdit(seen, { releasePerMinute: typed ? Number(typed) : null }));
      toast(t("saved"));
    },
  });
}
