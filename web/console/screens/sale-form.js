// Creates, copies and edits a sale.
import { get, patch, path, post, serverNow } from "../api.js";
import { h } from "../dom.js";
import { field, form, Mistakes } from "../form.js";
import { language, named, t } from "../language.js";
import { go } from "../navigation.js";
import { heading, note, toast } from "../widgets.js";
import { GROUPS } from "./sale-fields.js";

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

function saleForm({ sale, editing, label, back, save }) {
  const control = ({ name, kind, required, locked }) =>
    field({
      name,
      required,
      label: [t(`field.${name}`), !required && h("span.note", {}, ` ${t("optional")}`)],
      hint: kind.hint?.() ?? named("hint", name, ""),
      value: sale[name] === undefined ? "" : kind.show(sale[name], sale),
      disabled: editing && locked?.(sale),
      ...kind.control,
    });
  const content = GROUPS.map(({ title, fields }) =>
    h("fieldset.card", {}, h("legend", {}, t(title)), h("div.fields", {}, fields.map(control))),
  );
  const element = form({ content, label, beside: h("a.button", { href: back }, t("cancel")), submit });
  const before = Object.fromEntries(new FormData(element));

  async function submit(texts) {
    // An edit sends only what changed, so it undoes nobody else's and does not round a time.
    const isSent = ({ name }) => name in texts && (!editing || texts[name] !== before[name]);
    const { id } = await save(read(FIELDS.filter(isSent), texts));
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
    note(t("editHint")),
    saleForm({ sale, editing: true, label: t("save"), back: `#${address}`, save }),
  ];
}
