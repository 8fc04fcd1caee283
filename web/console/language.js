// The operator's language, and words in it.
import { refusalsInChinese, refusalsInEnglish, words } from "./words.js";

const CHOICE = "flashgate:console:language";
const LANGUAGES = ["en", "zh-CN"];

export function language() {
  const wanted = [localStorage.getItem(CHOICE), ...navigator.languages].find((tag) => /^(en|zh)/.test(tag));
  return wanted?.startsWith("zh") ? "zh-CN" : "en";
}

export const otherLanguage = () => LANGUAGES.find((tag) => tag !== language());
export const switchLanguage = () => localStorage.setItem(CHOICE, otherLanguage());

export function t(key, values = {}) {
  return words[key][LANGUAGES.indexOf(language())].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// The name of one of the API's codes. One that is newer than the console stands for itself.
export const named = (kind, code, otherwise = code) => (words[`${kind}.${code}`] ? t(`${kind}.${code}`) : otherwise);

export const explain = (problem) => named("problem", problem.code, problem.detail || problem.message);

// What the API says about a field, such as "must be after startsAt".
export function explainRefusal(cause, { capital = true } = {}) {
  const known = (language() === "en" ? refusalsInEnglish : refusalsInChinese).filter(([pattern]) =>
    pattern.test(cause),
  );
  const text = known.reduce((said, rewording) => said.replace(...rewording), cause);
  return capital ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
