// The part of the panel in which the buyer picks items and their counts.
import { element, write } from "./frame.js";
import { linesOf } from "./goods.js";
import { money } from "./money.js";
import { product } from "./product.js";
import { words } from "./words.js";

const picker = element("picker");
const chips = [...document.querySelectorAll("#picker [data-item]")];
const photo = document.querySelector("img.photo");
const salePhoto = photo?.getAttribute("src");

function drawChips(choice, statuses) {
  for (const chip of chips) {
    const status = statuses.get(chip.dataset.item);
    chip.setAttribute("aria-pressed", choice.countOf(chip.dataset.item) > 0);
    chip.setAttribute("aria-disabled", status === "sold_out");
    write(chip.lastElementChild, words.itemMarks[status] ?? "");
  }
}

// Rows are kept and written over, so that a button keeps the focus while it is pressed again and again.
function drawLines(choice) {
  const list = element("lines");
  const lines = choice.limit > 1 ? choice.lines : [];
  while (list.children.length > lines.length) {
    list.lastElementChild.remove();
  }
  for (const [place, { id, count }] of lines.entries()) {
    const row = list.children[place] ?? list.appendChild(element("line").content.firstElementChild.cloneNode(true));
    const [name, fewer, shown, more] = row.children;
    const title = choice.items.get(id).title ?? words.quantity;
    row.dataset.line = id;
    write(name, title);
    write(shown, String(count));
    fewer.setAttribute("aria-label", words.fewer(title));
    fewer.setAttribute("aria-disabled", !choice.hasItems && count === 1);
    more.setAttribute("aria-label", words.more(title));
    more.setAttribute("aria-disabled", choice.units >= choice.limit);
  }
}

function drawPhoto(choice) {
  const source = choice.items.get(choice.lines.at(-1)?.id)?.imageUrl || salePhoto;
  if (photo && photo.getAttribute("src") !== source) {
    photo.setAttribute("src", source);
  }
}

export function drawPicker(isShown, { choice, itemStatuses: statuses }) {
  picker?.toggleAttribute("hidden", !isShown);
  if (picker && isShown) {
    drawChips(choice, statuses);
    drawLines(choice);
    drawPhoto(choice);
    write(element("choose"), words[choice.adding ? "chooseAnother" : "choose"]);
    element("add").hidden = chips.length < 2 || choice.adding || !choice.units || choice.units >= choice.limit;
    element("total").parentElement.hidden = !choice.units;
    write(element("total"), money(product, choice.price));
  }
}

// What an order or an entry is for.
export function drawGoods(goods) {
  const list = element("goods");
  list?.toggleAttribute("hidden", !goods?.quantity);
  if (list && goods?.quantity) {
    write(list.firstElementChild, linesOf(goods).join("\n"));
    write(list.lastElementChild, money(product, goods.price));
  }
}

export function onChoice(sale) {
  picker?.addEventListener("click", ({ target }) => {
    const button = target.closest("button:not([aria-disabled=true])");
    if (button?.dataset.item) {
      sale.pick(button.dataset.item);
    } else if (button?.dataset.by) {
      sale.changeCount(button.parentElement.dataset.line, Number(button.dataset.by));
    } else if (button) {
      sale.addLine();
      chips.find((chip) => chip.getAttribute("aria-pressed") === "false")?.focus();
    }
  });
}
