// Forms, with each error beside its field.
import { fill, h } from "./dom.js";
import { explain, t } from "./language.js";
import { button, failure, notice, toast } from "./widgets.js";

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

// options are pairs of a value and its text. beside is a button that belongs to the field.
export function field({ name, label, hint, value = "", tag = "input", options, beside, ...attributes }) {
  const id = `field-${name}`;
  const control = h(
    options ? "select" : tag,
    { id, name, "aria-describedby": `${id}-error ${id}-hint`, ...attributes },
    options?.map(([choice, text]) => h("option", { value: choice }, text)),
  );
  Object.assign(control, { defaultValue: value, value });
  return h(
    "div.field",
    { "data-field": name },
    h("label", { for: id }, label),
    beside ? h("div.with-button", {}, control, beside) : control,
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

// submit gets the texts of the enabled fields, by name, and a signal. With leave, the form has a Cancel button.
// A change that has been sent cannot be called back, so only a harmless form's signal ever fires.
export function form({ content, label, tone = "primary", leave, harmless, submit }) {
  const outcome = h("div", { "aria-live": "polite" });
  const send = h(`button.${tone}`, { type: "submit" }, label);
  const buttons = h("div.actions", {}, send, leave && button({ "data-cancel": true }, t("cancel"), cancel));
  const element = h("form.stack", { novalidate: true, onsubmit }, content, outcome, buttons);
  const cancelling = new AbortController();

  function cancel() {
    if (send.ariaDisabled && !harmless) {
      fill(
        outcome,
        notice("warning", h("p", {}, t("tooLate")), button({ id: "stop-waiting" }, t("stopWaiting"), leave)),
      );
    } else {
      cancelling.abort();
      leave();
    }
  }

  function report(problem) {
    if (element.isConnected) {
      const mistakes = mistakesIn(problem);
      const wrong = mark(element, mistakes);
      const unmarked = Object.entries(mistakes).filter(([name]) => !element.elements[name]);
      const summary = [wrong && t("checkFields"), ...unmarked.map(([, message]) => message)].filter(Boolean);
      fill(outcome, failure(summary.join(" ") || explain(problem)));
      (wrong ?? send).focus();
      (wrong?.closest(".field") ?? send).scrollIntoView({ block: "nearest" });
    } else if (!harmless) {
      toast(t("failedMeanwhile", { label, why: Object.values(mistakesIn(problem))[0] ?? explain(problem) }), "bad");
    }
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaDisabled) {
      return;
    }
    send.ariaDisabled = "true";
    mark(element, {});
    fill(outcome, h("p.note.working", {}, t("working")));
    try {
      await submit(Object.fromEntries(new FormData(element)), cancelling.signal);
      fill(outcome);
    } catch (problem) {
      report(problem);
    } finally {
      send.ariaDisabled = null;
    }
  }

  return element;
}
