// The form of a sale's fields and items, beside a preview of its page.
import { path } from "../api.js";
import { h } from "../dom.js";
import { field, form, Mistakes } from "../form.js";
import { named, t } from "../language.js";
import { go, goFromHere } from "../navigation.js";
import { toast } from "../widgets.js";
import { FIELDS, GROUPS, isAmount, isPicture, offerIsFinal, textOf } from "./fields.js";
import { itemEditor } from "./item-editor.js";
import { agreesToTimes } from "./past-times.js";
import { uploadButton } from "./picture.js";
import { pagePreview } from "./preview.js";

function read(fields, texts) {
  const values = {};
  const mistakes = {};
  for (const { name, kind, required } of fields) {
    const typed = texts[name].trim();
    try {
      values[name] = typed ? kind.read(typed, texts) : null;
    } catch (mistake) {
      mistakes[name] = mistake.message;
    }
    if (required && !typed) {
      mistakes[name] = t("required");
    }
  }
  return { values, mistakes };
}

// The values of some fields, by the last part of their names. Empty ones are left out.
const given = (fields, values) =>
  Object.fromEntries(
    fields.map(({ name, key = name }) => [key, values[name] ?? null]).filter(([, value]) => value !== null),
  );

const labelOf = ({ name, required }) => [t(`field.${name}`), !required && h("span.note", {}, ` ${t("optional")}`)];

// save gets the values to send, and gives the sale, or nothing if there was nothing to save.
export function saleForm({ sale, editing, label, back, save, kept }) {
  const onward = goFromHere();
  const keptRows = kept.rows;
  const control = ({ name, kind, required, locked }, value, label) =>
    field({
      name,
      value,
      required,
      label,
      hint: kind.hint?.() ?? named("hint", name, ""),
      disabled: editing && locked?.(sale),
      beside: isPicture({ kind }) && uploadButton(name),
      ...kind.control,
    });
  const content = GROUPS.map(({ title, fields }) => {
    const controls = fields.map((each) => control(each, textOf(each, sale, sale), labelOf(each)));
    return h("fieldset.card", {}, h("legend", {}, t(title)), h("div.fields", {}, controls));
  });
  const stockAt = content.findIndex((group) => group.elements.stock);
  const { stock } = content[stockAt].elements;
  const onCount = (rows) => {
    kept.rows = rows;
    stock.disabled = rows > 0;
    stock.parentElement.hidden = rows > 0;
  };
  const items = editing && offerIsFinal(sale) ? undefined : itemEditor({ sale, control, onCount });
  content.splice(stockAt + 1, 0, items?.element);
  const preview = pagePreview(draft);
  const columns = h("div.sale-form", {}, h("div.stack", {}, content), preview.element);
  const element = form({ content: columns, label, leave: () => go(back), submit });
  const { mode } = element.elements;
  const suitMode = () => {
    for (const { name, modes, locked } of FIELDS.filter((each) => each.modes)) {
      const input = element.elements[name];
      input.parentElement.hidden = !modes.includes(mode.value);
      input.disabled = input.parentElement.hidden || (editing && locked?.(sale));
    }
  };
  element.addEventListener("input", suitMode);
  element.addEventListener("change", suitMode);
  suitMode();
  const before = Object.fromEntries(new FormData(element));
  const rowsBefore = items?.rows().length;
  if (keptRows !== undefined) {
    items.makeRows(keptRows);
  }

  // Locked fields count too, and what cannot be read yet is left out.
  function draft() {
    const texts = Object.fromEntries([...element.querySelectorAll("[name]")].map(({ name, value }) => [name, value]));
    const rows = items?.rows();
    const { values } = read([...FIELDS, ...(rows?.flat() ?? [])], texts);
    return { ...given(FIELDS, values), items: rows?.map((row) => given(row, values)) ?? sale.items ?? [] };
  }

  async function submit(texts) {
    // An edit sends only what changed, so it undoes nobody else's and does not round a time.
    const isChanged = (name) => !editing || texts[name] !== before[name];
    // Another currency may have other decimals, so that the same text is another number of minor units.
    const isSent = (each) => each.name in texts && (isChanged(each.name) || (isAmount(each) && isChanged("currency")));
    const rows = items?.rows() ?? [];
    // For the same reason an amount goes with its currency, which a colleague may have changed.
    const hasAmount = "currency" in texts && [...FIELDS, ...rows.flat()].filter(isAmount).some(isSent);
    const fields = FIELDS.filter((each) => isSent(each) || (hasAmount && each.name === "currency"));
    // The currency is not among the texts once it is locked.
    const { values: typed, mistakes } = read([...fields, ...rows.flat()], { currency: sale.currency, ...texts });
    if (Object.keys(mistakes).length > 0) {
      throw new Mistakes(mistakes);
    }
    const values = Object.fromEntries(fields.map(({ name }) => [name, typed[name]]));
    // An item that had the sale's price is shown without one, so it must follow a new price.
    const followsPrice = rows.length > 0 && "price" in values;
    if (items && (rows.length !== rowsBefore || rows.flat().some(isSent) || followsPrice)) {
      values.items = rows.length > 0 ? rows.map((row) => given(row, typed)) : null;
    }
    if (await agreesToTimes(values, editing ? sale : undefined, label)) {
      const saved = await save(values);
      toast(t(saved ? "saved" : "nothingToSave"));
      onward(saved ? path`#/sales/${saved.id}` : back);
    }
  }

  element.addEventListener("input", preview.drawSoon);
  preview.draw();
  return element;
}
