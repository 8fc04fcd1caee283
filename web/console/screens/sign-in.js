import { signIn } from "../api.js";
import { h } from "../dom.js";
import { field, form } from "../form.js";
import { t } from "../language.js";
import { redraw } from "../navigation.js";
import { heading } from "../widgets.js";

export function signInScreen() {
  const content = field({ name: "key", label: t("key"), hint: t("keyHint"), type: "password", autofocus: true });
  const submit = ({ key }) => signIn(key.trim()).then(redraw);
  return h("section.card.sign-in", {}, heading(t("console")), form({ content, label: t("signIn"), submit }));
}
