// Amounts between minor and major units, as text, so that no binary fraction rounds them.
import { language } from "./language.js";

// ISO 4217, which the API follows. Intl's own digits are those of everyday use, and differ for IDR, HUF and others.
const UNUSUAL_DIGITS = [
  [0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"],
  [3, "BHD IQD JOD KWD LYD OMR TND"],
  [4, "CLF UYW"],
];

export const digitsOf = (currency) => UNUSUAL_DIGITS.find(([, codes]) => codes.split(" ").includes(currency))?.[0] ?? 2;

// Undefined unless the text is an exact amount of that currency.
export function toMinor(text, currency) {
  const [, whole, fraction = ""] = /^(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  const digits = digitsOf(currency);
  const minor = Number(whole + fraction.padEnd(digits, "0"));
  return fraction.length <= digits && Number.isSafeInteger(minor) ? minor : undefined;
}

function format(minor, currency, locale, options) {
  const digits = digitsOf(currency);
  return new Intl.NumberFormat(locale, { minimumFractionDigits: digits, ...options }).format(`${minor}e-${digits}`);
}

export const toMajor = (minor, currency) => format(minor, currency, "en", { useGrouping: false });
export const money = (minor, currency) => format(minor, currency, language(), { style: "currency", currency });
