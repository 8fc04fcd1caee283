// The sale form's fields. A kind turns the API's value into text (show) and back (read), and throws if it cannot.
// Where a person would put the value otherwise, it also has say.
import { claimLines, parseClaims } from "../claims.js";
import { named, t } from "../language.js";
import { digitsOf, money, toMajor, toMinor } from "../money.js";
import { count } from "../numbers.js";
import { dateTime, fromWallClock, toWallClock, zone } from "../time.js";
import { namedLines } from "../widgets.js";

function refuse(key, values) {
  throw new RangeError(t(key, values));
}

const text = { show: String, read: (typed) => typed };
const code = { ...text, control: { autocapitalize: "none", spellcheck: "false" } };
const url = { ...text, control: { ...code.control, inputmode: "url" } };
const picture = { ...url };
const paragraphs = { ...text, control: { tag: "textarea", rows: 3 } };
const currency = { ...text, control: { maxlength: 3 }, read: (typed) => typed.toUpperCase() };

// The words of a choice are "NAME.VALUE", in the language of the moment.
const choice = (name, ...values) => ({
  ...text,
  say: (value) => named(name, value),
  get control() {
    return { options: values.map((value) => [value, t(`${name}.${value}`)]) };
  },
});

const whole = {
  control: { inputmode: "numeric" },
  show: String,
  say: count,
  read: (typed) => (/^\d+$/.test(typed) ? Number(typed) : refuse("notWhole")),
};

const price = {
  control: { inputmode: "decimal" },
  show: (minor, sale) => toMajor(minor, sale.currency),
  say: (minor, sale) => (sale.currency ? money(minor, sale.currency) : t("minorUnits", { count: count(minor) })),
  read(typed, texts) {
    const unit = currency.read(texts.currency.trim());
    return toMinor(typed, unit) ?? refuse("notAmount", { digits: digitsOf(unit) });
  },
};

const time = {
  control: { type: "datetime-local", step: 1 },
  hint: () => t("timesIn", { zone: zone() }),
  show: toWallClock,
  say: (instant) => dateTime(instant),
  read: (typed) => fromWallClock(typed) ?? refuse("notTime"),
};

const namedTexts = {
  control: paragraphs.control,
  show: namedLines,
  read(typed) {
    const entry = (line) =>
      /^(.+?)[:：](.*)$/
        .exec(line)
        ?.slice(1)
        .map((part) => part.trim()) ?? refuse("notPairs");
    const entries = typed
      .split("\n")
      .filter((line) => line.trim())
      .map(entry);
    const [name] = entries.find(([each], place) => entries.findIndex(([other]) => other === each) < place) ?? [];
    return name === undefined ? Object.fromEntries(entries) : refuse("repeatedName", { name });
  },
};

const claims = {
  control: { ...paragraphs.control, ...code.control },
  show: claimLines,
  read: (typed) => parseClaims(typed) ?? refuse("notClaims"),
};

export const isAmount = ({ kind }) => kind === price;

export const isPicture = ({ kind }) => kind === picture;

export const textOf = ({ name, kind }, values, sale) =>
  values[name] === undefined ? "" : kind.show(values[name], sale);

export const ITEM_FIELDS = [
  { name: "id", kind: code, required: true },
  { name: "title", kind: text, required: true },
  { name: "stock", kind: whole, required: true },
  { name: "price", kind: price },
  { name: "sku", kind: code },
  { name: "imageUrl", kind: picture },
];

// A field's words are "field.NAME" and "hint.NAME". It is locked in an edit when locked(sale) says so.
// With modes, it is shown and sent only in those.
const always = () => true;
const hasEnded = (sale) => sale.status === "ended";
export const offerIsFinal = (sale) => sale.takenUp || hasEnded(sale);

export const GROUPS = [
  {
    title: "product",
    fields: [
      { name: "title", kind: text, required: true },
      { name: "id", kind: code, required: true, locked: always },
      { name: "description", kind: paragraphs },
      { name: "attributes", kind: namedTexts },
      { name: "imageUrl", kind: picture },
      { name: "collection", kind: code },
    ],
  },
  {
    title: "priceAndStock",
    fields: [
      { name: "price", kind: price, required: true, locked: offerIsFinal },
      { name: "listPrice", kind: price },
      { name: "currency", kind: currency, required: true, locked: offerIsFinal },
      { name: "stock", kind: whole, required: true, locked: offerIsFinal },
      { name: "maxPerBuyer", kind: whole, locked: offerIsFinal },
    ],
  },
  {
    title: "winnersAndDelivery",
    fields: [
      { name: "mode", kind: choice("mode", "first_come", "queue", "draw"), required: true, locked: always },
      { name: "delivery", kind: choice("delivery", "none", "courier"), required: true, locked: always },
      { name: "beacon", kind: text, locked: always, modes: ["draw"] },
      { name: "turnSeconds", kind: whole, modes: ["queue"] },
      { name: "releasePerMinute", kind: whole, modes: ["queue", "draw"] },
    ],
  },
  {
    title: "whoMayBuy",
    fields: [
      { name: "maxHolds", kind: whole },
      { name: "requires", kind: claims },
    ],
  },
  {
    title: "schedule",
    fields: [
      { name: "startsAt", kind: time, required: true, locked: hasEnded },
      { name: "endsAt", kind: time, required: true, locked: hasEnded },
      { name: "holdSeconds", kind: whole, locked: offerIsFinal },
      { name: "graceSeconds", kind: whole, locked: offerIsFinal },
    ],
  },
  {
    title: "shop",
    fields: [
      { name: "loginUrl", kind: url },
      { name: "checkoutUrl", kind: url },
      { name: "webhookUrl", kind: url },
      { name: "sku", kind: code },
      { name: "metadata", kind: namedTexts },
    ],
  },
];

export const FIELDS = GROUPS.flatMap((group) => group.fields);

// A value of one of the API's fields of a sale, in words.
export function inWords(name, value, sale) {
  if (value === undefined || value === null) {
    return t("none");
  }
  if (name === "items") {
    const amount = (item) => (Number.isFinite(item.price) ? ` × ${price.say(item.price, sale)}` : "");
    return value.map((item) => `${item.title ?? item.id} (${count(item.stock)}${amount(item)})`).join(", ");
  }
  const kind = FIELDS.find((each) => each.name === name)?.kind ?? { show: JSON.stringify };
  return (kind.say ?? kind.show)(value, sale).replaceAll("\n", "; ") || t("none");
}
