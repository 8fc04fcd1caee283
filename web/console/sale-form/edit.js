// Saves an edit without undoing a colleague's.
import { get, patch, path } from "../api.js";
import { Mistakes } from "../form.js";
import { t } from "../language.js";
import { inWords } from "./fields.js";

// seen is the sale as the operator knows it. It learns each clash that they are told of, so that saving again goes through.
export async function saveEdit(seen, values) {
  const address = path`/sales/${seen.id}`;
  const expected = Object.fromEntries(Object.keys(values).map((name) => [name, seen[name] ?? null]));
  try {
    return await patch(address, { ...values, expected });
  } catch (problem) {
    if (problem.code !== "changed_meanwhile") {
      throw problem;
    }
    const sale = await get(address);
    const mistakes = {};
    for (const name of problem.fields) {
      seen[name] = sale[name];
      mistakes[name] = t(name === "items" ? "itemsChanged" : "changedMeanwhile", {
        value: inWords(name, sale[name], sale),
      });
    }
    throw new Mistakes(mistakes);
  }
}
