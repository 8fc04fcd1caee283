// What a line of the log says beyond its action, in words.
import { h } from "../dom.js";
import { named, t } from "../language.js";
import { count, NONE } from "../numbers.js";
import { inWords } from "../sale-form/fields.js";
import { dateTime } from "../time.js";
import { buyerLink, orderLink } from "../widgets.js";

const MAX_UNFOLDED_LINES = 3;
const labelled = (label, value) => [label, t("colon"), value];

const saleFields = (detail, currency) =>
  Object.entries(detail)
    .filter(([name]) => name !== "expected")
    .map(([name, value]) =>
      labelled(name === "items" ? t("items") : named("field", name), inWords(name, value, { currency })),
    );

const ACTIONS = {
  create: saleFields,
  edit: saleFields,
  stock: ({ delta, item }) => [
    t(delta > 0 ? "unitsAdded" : "unitsWithdrawn", { count: count(Math.abs(delta)) }),
    item && labelled(t("item"), item),
  ],
  eligibility: ({ buyers }) => [buyers ? t("onlyListed", { count: count(buyers) }) : t("everyone")],
  "block-list": ({ buyers }) => [t("blockedAdded", { count: count(buyers) })],
  "replay-webhooks": ({ eventId }) => [eventId ? labelled(t("event"), eventId) : t("allFailedEvents")],
};

// The other actions' details, by name. One that is newer than the console stands for itself.
const DETAILS = {
  buyer: (id) => labelled(t("order.userId"), buyerLink(id)),
  bytes: (bytes) => t("bytes", { count: count(bytes) }),
  courierId: (id) => labelled(t("courier"), id),
  name: (name) => labelled(t("keyName"), name),
  orderId: (id) => labelled(t("order.orderId"), orderLink(id)),
  paymentId: (id) => labelled(t("order.paymentId"), id),
  restock: (restock) => t(restock ? "wasPutBack" : "wasKeptOff"),
  role: (role) => labelled(t("role"), named("role", role)),
  until: (time) => labelled(t("until"), dateTime(time)),
  url: (url) => labelled(t("pictureFile"), url),
  value: (value) => labelled(t("beaconValue"), value),
};
const byName = (detail) =>
  Object.entries(detail).map(([name, value]) => DETAILS[name]?.(value) ?? labelled(name, JSON.stringify(value)));

export function detailsOf({ action, detail, currency }) {
  const lines = (ACTIONS[action] ?? byName)(detail ?? {}, currency)
    .filter(Boolean)
    .map((line) => h("div", {}, line));
  if (lines.length > MAX_UNFOLDED_LINES) {
    return h("details", {}, h("summary", {}, t("showDetails")), lines);
  }
  return lines.length > 0 ? lines : NONE;
}
