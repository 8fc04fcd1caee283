// The sale form's rows of items. Their fields have the API's names, such as items[2].stock, so its errors find them.
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { button, note } from "../widgets.js";
import { ITEM_FIELDS, textOf } from "./fields.js";

// control draws a field with a text and a label. onCount hears how many rows there are.
export function itemEditor({ sale, control, onCount }) {
  const box = h("div.stack", {});
  const fieldsAt = (place) =>
    ITEM_FIELDS.map((each) => ({ ...each, name: `items[${place}].${each.name}`, key: each.name }));
  const typedRows = () => [...box.children].map((row) => [...row.querySelectorAll("input")].map(({ value }) => value));

  function show(rows) {
    const row = (texts, place) => {
      const remove = button({}, t("removeItem"), () => {
        show(typedRows().toSpliced(place, 1));
        add.focus();
      });
      const controls = fieldsAt(place).map((each, column) => control(each, texts[column], t(`item.${each.key}`)));
      return h(
        "div.item-row",
        { role: "group", "aria-label": t("itemNumber", { number: place + 1 }) },
        controls,
        remove,
      );
    };
    fill(box, rows.map(row));
    onCount(rows.length);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const add = button({ id: "add-item" }, t("addItem"), () => {
    show([...typedRows(), []]);
    box.lastChild.querySelector("input").focus();
  });
  // A copied item without a price of its own goes on following the sale's.
  const copied = sale.items?.map((item) => ({ ...item, price: item.price === sale.price ? undefined : item.price }));
  show(copied?.map((item) => ITEM_FIELDS.map((each) => textOf(each, item, sale))) ?? []);
  return {
    element: h("fieldset.card", {}, h("legend", {}, t("items")), note(t("itemsHint")), box, h("div.actions", {}, add)),
    // Blank ones, for what was typed before a redraw.
    makeRows: (length) => show(Array.from({ length }, () => [])),
    rows: () => [...box.children].map((_, place) => fieldsAt(place)),
  };
}
