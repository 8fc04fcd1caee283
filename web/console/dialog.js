// Asks before a change. The dialog stays open, with the failure, until the change is made or given up.
import { h } from "./dom.js";
import { form } from "./form.js";

// Resolves once the dialog has closed: with what submit gave, or with undefined if it was given up.
export function ask({ title, text, fields = [], label = title, submit = () => true, focusAfter, ...options }) {
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", "aria-describedby": "dialog-text", onkeydown });
  const content = [h("h2", { id: "dialog-title" }, title), h("p", { id: "dialog-text" }, text), fields];
  const { promise, resolve } = Promise.withResolvers();
  let result;

  async function submitAndClose(texts, signal) {
    result = await submit(texts, signal);
    if (dialog.open) {
      dialog.close();
      focusAfter?.focus();
    }
  }

  function onkeydown(event) {
    if (event.key === "Escape" && !event.isComposing) {
      event.preventDefault();
      cancel.click();
    }
  }

  dialog.append(form({ content, label, leave: () => dialog.close(), submit: submitAndClose, ...options }));
  const cancel = dialog.querySelector("[data-cancel]");
  // With nothing to fill in, a stray Enter must not make the change.
  cancel.autofocus = !dialog.querySelector("[name]");
  dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(result);
  });
  document.body.append(dialog);
  dialog.showModal();
  return promise;
}
