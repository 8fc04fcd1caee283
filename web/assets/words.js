// The language in use: the buyer's choice, or else the first of the browser's that we have.
import { memoryOf } from "./client/memory.js";
import english from "./words-en.js";
import chinese from "./words-zh.js";

const memory = memoryOf("page");
const WORDINGS = { en: english, "zh-CN": chinese };
const preferred = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));

export let language = memory.get("language") ?? (/^zh/i.test(preferred) ? "zh-CN" : "en");
export let words = WORDINGS[language];

export function switchLanguage() {
  language = words.otherLanguage.tag;
  words = WORDINGS[language];
  memory.set("language", language);
}

// For a page whose wording the sale page should not have to load.
export function addWording(byLanguage) {
  for (const [tag, wording] of Object.entries(byLanguage)) {
    Object.assign(WORDINGS[tag], wording);
  }
}
