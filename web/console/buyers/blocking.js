// The button that blocks a buyer, or lifts their block.
import { may, path, put, remove } from "../api.js";
import { ask } from "../dialog.js";
import { t } from "../language.js";
import { button, toast } from "../widgets.js";

export const mayBlock = () => may("PUT /admin/blocked/{buyer}");
export const mayUnblock = () => may("DELETE /admin/blocked/{buyer}");

export function blockButton({ buyer, blocked }, onChange, focusAfter) {
  const [action, send, allowed] = blocked ? ["unblock", remove, mayUnblock()] : ["block", put, mayBlock()];
  const askFirst = () =>
    ask({
      title: t(action),
      text: t(`${action}Text`, { buyer }),
      tone: blocked ? "primary" : "danger",
      focusAfter,
      async submit() {
        await send(path`/blocked/${buyer}`);
        toast(t(`action.${action}`));
        onChange();
      },
    });
  return allowed && button({ class: !blocked && "careful", [`data-${action}`]: buyer }, t(action), askFirst);
}
