// The operator's language, and words in it.
import { reasons } from "./reasons.js";
import { words } from "./words.js";

const CHOICE = "flashgate:console:language";
const LANGUAGES = ["en", "zh-CN"];

export function language() {
  const wanted = [localStorage.getItem(CHOICE), ...navigator.languages].find((tag) => /^(en|zh)/.test(tag));
  return wanted?.startsWith("zh") ? "zh-CN" : "en";
}

export const otherLanguage = () => LANGUAGES.find((tag) => tag !== language());
export const switchLanguage = () => localStorage.setItem(CHOICE, otherLanguage());

// A blank that has no value stands for itself, as {sale} does in the hint for a URL.
const inLanguage = (texts, values) =>
  texts[LANGUAGES.indexOf(language())].replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);

export const t = (key, values = {}) => inLanguage(words[key], values);

// The name of one of the API's codes. One that is newer than the console stands for itself.
export const named = (kind, code, otherwise = code, values = {}) =>
  words[`${kind}.${code}`] ? t(`${kind}.${code}`, values) : otherwise;

export function explain({ code, reason, values = {}, detail, message, mayHaveWorked }) {
  if (mayHaveWorked) {
    return t("undecided");
  }
  if (!reasons[reason]) {
    return named("problem", code, detail || message);
  }
  const place = values.line ? t(values.column ? "atLineOfColumn" : "atLine", values) : "";
  return place + inLanguage(reasons[reason], values);
}
