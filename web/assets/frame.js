// What every page has: the shop's colour, the language switch, and wording that follows it.
import { language, switchLanguage, words } from "./words.js";

export const element = (id) => document.getElementById(id);

// Screen readers announce every write, so only changes are written. A shop's template may leave an element out.
export function write(target, text) {
  if (target && target.textContent !== text) {
    target.textContent = text;
  }
}

function translate() {
  document.documentElement.lang = language;
  for (const target of document.querySelectorAll("[data-words]")) {
    write(target, words[target.dataset.words] ?? target.textContent);
  }
  write(element("language"), words.otherLanguage.name);
  element("language")?.setAttribute("lang", words.otherLanguage.tag);
}

// The security policy forbids inline styles, but lets a script set properties.
function paint() {
  const brand = document.querySelector("meta[name=flashgate-colours]");
  for (const [name, colour] of Object.entries(brand?.dataset ?? {})) {
    document.documentElement.style.setProperty(`--brand-${name}`, colour);
  }
}

export function setUpFrame(onLanguageChange) {
  paint();
  translate();
  element("language")?.addEventListener("click", () => {
    switchLanguage();
    translate();
    onLanguageChange();
  });
}
