// A likeness of the buyers' page. The page itself cannot be framed, and does not exist before the sale does.
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { money } from "../money.js";
import { note } from "../widgets.js";

// The console's security policy lets it load pictures from its own origin only.
const OWN_PICTURE = /^\/(media|assets)\/./;
const TYPING_MILLIS = 300;

function picture(src) {
  if (!OWN_PICTURE.test(src)) {
    return h("div.photo", {}, note(t("pictureElsewhere")));
  }
  const onerror = ({ target }) => target.replaceWith(note(t("pictureMissing")));
  return h("div.photo", {}, h("img", { src, alt: "", onerror }));
}

function terms({ price, listPrice, currency, items = [] }) {
  const prices = (items.length > 0 ? items.map((item) => item.price ?? price) : [price]).filter(Number.isFinite);
  if (prices.length === 0 || !/^[A-Z]{3}$/.test(currency)) {
    return undefined;
  }
  const [lowest, highest] = [Math.min(...prices), Math.max(...prices)];
  const range = [...new Set([lowest, highest])].map((each) => money(each, currency)).join(" – ");
  return h("p", {}, h("strong", {}, range), " ", listPrice > highest && h("s", {}, money(listPrice, currency)));
}

// readSale gives as much of the sale as can be read from the form.
export function pagePreview(readSale) {
  const page = h("div.page-preview", { id: "page-preview" });
  const pictures = new Map();
  let chosen;
  let timer;

  function draw() {
    const sale = readSale();
    const choose = (place) => {
      chosen = place === chosen ? undefined : place;
      draw();
      page.querySelectorAll("button")[place].focus();
    };
    const choice = (item, place) =>
      h(
        "button",
        { type: "button", "aria-pressed": String(place === chosen), onclick: () => choose(place) },
        item.title ?? t("itemNumber", { number: place + 1 }),
      );
    const src = sale.items[chosen]?.imageUrl ?? sale.imageUrl;
    if (src && !pictures.has(src)) {
      pictures.set(src, picture(src));
    }
    fill(
      page,
      pictures.get(src),
      h("h3", {}, sale.title ?? t("field.title")),
      terms(sale),
      h("div.actions", {}, sale.items.map(choice)),
      h("p.call", {}, t(`call.${sale.mode}`)),
      h("p.description", {}, sale.description),
      Object.entries(sale.attributes ?? {}).map((entry) => note(entry.join(": "))),
    );
  }

  return {
    element: h("aside.card", {}, h("h2", {}, t("pagePreview")), page, note(t("pagePreviewHint"))),
    draw,
    // Waits for a pause, so that an address is not fetched letter by letter.
    drawSoon() {
      clearTimeout(timer);
      timer = setTimeout(draw, TYPING_MILLIS);
    },
  };
}
