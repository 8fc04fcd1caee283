// Asks before a change. The dialog stays open, with the failure, until the change is made or given up.
import { h } from "./dom.js";
import { form } from "./form.js";
import { t } from "./language.js";
import { button } from "./widgets.js";

export function ask({ title, text, fields = [], label = title, tone, submit, focusAfter }) {
  const dialog = h("dialog", { "aria-labelledby": "dialog-title", "aria-describedby": "dialog-text" });
  // With nothing to fill in, a stray Enter must not make the change.
  const cancel = button({ id: "cancel", autofocus: fields.length === 0 }, t("cancel"), () => dialog.close());
  const content = [h("h2", { id: "dialog-title" }, title), h("p", { id: "dialog-text" }, text), fields];
  const submitAndClose = async (values) => {
    await submit(values);
    dialog.close();
    focusAfter?.focus();
  };
  dialog.append(form({ content, label, tone, beside: cancel, submit: submitAndClose }));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
