// Amounts from their minor units. Each function takes anything with a currency and its digits.
import { write } from "./frame.js";
import { language, words } from "./words.js";

// The range from one amount to another, if they differ.
export function money({ currency, currencyDigits }, least, most = least) {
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

// Struck through only where it is above every price.
export function writeListPrice(target, product, highestPrice) {
  write(target, product.listPrice > highestPrice ? money(product, product.listPrice) : "");
  target?.setAttribute("title", words.listPrice);
}
