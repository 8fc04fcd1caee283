// A form's field for a file. It is named "body", which is what the API calls a file when it refuses one.
import { field, Mistakes } from "./form.js";
import { t } from "./language.js";

export const fileField = (attributes) => field({ name: "body", type: "file", accept: ".csv,.tsv,.txt", ...attributes });

// A copy of the chosen file, so that what is applied is what was previewed.
export async function copyOf(file) {
  if (!file.name) {
    throw new Mistakes({ body: t("chooseFile") });
  }
  try {
    return new Blob([await file.arrayBuffer()], { type: file.type });
  } catch {
    throw new Mistakes({ body: t("fileChanged") });
  }
}
