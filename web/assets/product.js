// The product, as the page's own markup has it.
import { element } from "./frame.js";

const { sale, edition, mode, price, listPrice, currency, currencyDigits, loginUrl } = element("panel").dataset;

const items = [...document.querySelectorAll("#picker [data-item]")].map(({ dataset, firstElementChild }) => ({
  id: dataset.item,
  title: firstElementChild.textContent,
  price: Number(dataset.price),
  imageUrl: dataset.image,
}));

export const product = {
  id: sale,
  edition: Number(edition),
  mode: mode ?? "first_come", // a shop's own markup may not name it
  price: Number(price),
  listPrice: Number(listPrice),
  currency,
  currencyDigits,
  maxPerBuyer: Number(element("picker")?.dataset.limit ?? 1),
  items: items.length > 0 ? items : undefined,
  loginUrl,
};
