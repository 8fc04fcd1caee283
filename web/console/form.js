// Forms, with each error beside its field.
import { fill, h } from "./dom.js";
import { explain, t } from "./language.js";
import { failure } from "./widgets.js";

const FIELD_OF_CODE = {
  sale_exists: "id",
  key_exists: "name",
  already_started: "startsAt",
  not_enough_free: "delta",
  unauthorized: "key",
};

// Thrown with a message for each wrong field, by name.
export class Mistakes extends Error {
  constructor(byField) {
    super();
    this.byField = byField;
  }
}

// options are pairs of a value and its text.
export function field({ name, label, hint, value = "", tag = "input", options, ...attributes }) {
  const id = `field-${name}`;
  const control = h(
    options ? "select" : tag,
    { id, name, "aria-describedby": `${id}-error ${id}-hint`, ...attributes },
    options?.map(([choice, text]) => h("option", { value: choice }, text)),
  );
  control.value = value;
  return h(
    "div.field",
    { "data-field": name },
    h("label", { for: id }, label),
    control,
    h("p.error", { id: `${id}-error` }),
    h("p.note", { id: `${id}-hint` }, hint),
  );
}

function mistakesIn(problem) {
  // A part of a field, such as attributes.Colour, is marked on the field. An item's fields are fields of their own.
  const name = problem.field?.match(/^\w+(\[\d+]\.\w+)?/)?.[0] ?? FIELD_OF_CODE[problem.code];
  return problem.byField ?? (name ? { [name]: explain(problem) } : {});
}

// Returns the first wrong control.
function mark(element, mistakes) {
  for (const box of element.querySelectorAll(".field")) {
    const message = mistakes[box.dataset.field];
    fill(box.querySelector(".error"), message);
    box.querySelector("[name]").ariaInvalid = message ? "true" : null;
  }
  return element.querySelector("[aria-invalid]");
}

// submit gets the texts of the enabled fields, by name.
export function form({ content, label, tone = "primary", beside, submit }) {
  const outcome = h("div", {});
  const send = h(`button.${tone}`, { type: "submit" }, label);
  const buttons = h("div.actions", {}, send, beside);
  const element = h("form.stack", { novalidate: true, onsubmit }, content, outcome, buttons);

  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaDisabled) {
      return;
    }
    send.ariaDisabled = "true";
    mark(element, {});
    fill(outcome);
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (problem) {
      const wrong = mark(element, mistakesIn(problem));
      wrong?.focus();
      fill(outcome, failure(wrong ? t("checkFields") : explain(problem)));
    } finally {
      send.ariaDisabled = null;
    }
  }

  return element;
}
