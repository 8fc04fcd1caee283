// Creates, copies and edits a sale.
import { get, patch, path, post, serverNow } from "../api.js";
import { h } from "../dom.js";
import { field, form, Mistakes } from "../form.js";
import { language, named, t } from "../language.js";
import { go } from "../navigation.js";
import { heading, note, toast } from "../widgets.js";
import { itemEditor } from "./item-editor.js";
import { GROUPS, isAmount, offerIsFinal, textOf } from "./sale-fields.js";

const HOUR_MILLIS = 3_600_000;
const FIELDS = GROUPS.flatMap((group) => group.fields);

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
  if (Object.keys(mistakes).length > 0) {
    throw new Mistakes(mistakes);
  }
  return values;
}

// The values of some fields, by the last part of their names. Empty ones are left out.
const given = (fields, values) =>
  Object.fromEntries(fields.map(({ name, key }) => [key, values[name]]).filter(([, value]) => value !== null));

const labelOf = ({ name, required }) => [t(`field.${name}`), !required && h("span.note", {}, ` ${t("optional")}`)];

function saleForm({ sale, editing, label, back, save }) {
  const control = ({ name, kind, required, locked }, value, label) =>
    field({
      name,
      value,
      required,
      label,
      hint: kind.hint?.() ?? named("hint", name, ""),
      disabled: editing && locked?.(sale),
      ...kind.control,
    });
  const content = GROUPS.map(({ title, fields }) => {
    const controls = fields.map((each) => control(each, textOf(each, sale, sale), labelOf(each)));
    return h("fieldset.card", {}, h("legend", {}, t(title)), h("div.fields", {}, controls));
  });
  const stockAt = content.findIndex((group) => group.elements.stock);
  const { stock } = content[stockAt].elements;
  const onCount = (rows) => {
    stock.disabled = rows > 0;
    stock.parentElement.hidden = rows > 0;
  };
  const items = editing && offerIsFinal(sale) ? undefined : itemEditor({ sale, control, onCount });
  content.splice(stockAt + 1, 0, items?.element);
  const element = form({ content, label, beside: h("a.button", { href: back }, t("cancel")), submit });
  const { mode } = element.elements;
  const suitMode = () => {
    for (const { name, modes, locked } of FIELDS.filter((each) => each.modes)) {
      const input = element.elements[name];
      input.parentElement.hidden = !modes.includes(mode.value);
      input.disabled = input.parentElement.hidden || (editing && locked?.(sale));
    }
  };
  mode.addEventListener("change", suitMode);
  suitMode();
  const before = Object.fromEntries(new FormData(element));
  const rowsBefore = items?.rows().length;

  async function submit(texts) {
    // An edit sends only what changed, so it undoes nobody else's and does not round a time.
    const isChanged = (name) => !editing || texts[name] !== before[name];
    // Another currency may have other decimals, so that the same text is another number of minor units.
    const isSent = (each) => each.name in texts && (isChanged(each.name) || (isAmount(each) && isChanged("currency")));
    const fields = FIELDS.filter(isSent);
    const rows = items?.rows() ?? [];
    // The currency is not among the texts once it is locked.
    const typed = read([...fields, ...rows.flat()], { currency: sale.currency, ...texts });
    const values = Object.fromEntries(fields.map(({ name }) => [name, typed[name]]));
    // An item that had the sale's price is shown without one, so it must follow a new price.
    const followsPrice = rows.length > 0 && "price" in values;
    if (items && (rows.length !== rowsBefore || rows.flat().some(isSent) || followsPrice)) {
      values.items = rows.length > 0 ? rows.map((row) => given(row, typed)) : null;
    }
    const { id } = await save(values);
    toast(t("saved"));
    go(path`#/sales/${id}`);
  }

  element.classList.add("sale-form");
  return element;
}

export async function newScreen({ query }) {
  const original = query.copy && (await get(path`/sales/${query.copy}`));
  const startsAt = Math.ceil(serverNow() / HOUR_MILLIS + 0.25) * HOUR_MILLIS;
  const length = original ? Date.parse(original.endsAt) - Date.parse(original.startsAt) : 0;
  const sale = {
    currency: language() === "en" ? "USD" : "CNY",
    mode: "first_come",
    delivery: "none",
    ...original,
    id: undefined,
    startsAt,
    endsAt: startsAt + (length > 0 ? length : 2 * HOUR_MILLIS),
  };
  const save = (values) =>
    post("/sales", Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)));
  return [heading(t("newSale")), saleForm({ sale, label: t("create"), back: "#/sales", save })];
}

export async function editScreen({ id }) {
  const address = path`/sales/${id}`;
  const sale = await get(address);
  const save = (values) => (Object.keys(values).length > 0 ? patch(address, values) : sale);
  return [
    heading(t("editSale", sale)),
    note(t(offerIsFinal(sale) ? "editHint" : "correctHint")),
    saleForm({ sale, editing: true, label: t("save"), back: `#${address}`, save }),
  ];
}
