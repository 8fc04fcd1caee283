// Amounts in the sale's currency, from its minor units.
import { element } from "./frame.js";
import { language, words } from "./words.js";

const { currency, currencyDigits } = element("panel").dataset;

// The range from one amount to another, if they differ.
export function money(least, most = least) {
  const format = new Intl.NumberFormat(language, {
    style: "currency",
    currency,
    minimumFractionDigits: currencyDigits,
  });
  const [from, to] = [least, most].map((amount) => `${amount}e-${currencyDigits}`);
  if (least !== most) {
    return format.formatRange(from, to);
  }
  return least === 0 ? words.free : format.format(from);
}
