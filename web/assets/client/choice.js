// What the buyer means to ask for: a count for each item. A sale without items has one, whose id is "".

/** @import { SaleWatch } from "./status.js" */
/** @import { Goods, Item, Product } from "./types.js" */

/** @typedef {{ id: string, count: number }} Line */

export class Choice {
  /** @type {Line[]} */
  lines = []; // { id, count }, in the order they were picked
  adding = false; // whether the next pick is a further line

  /** @param {Product} product @param {SaleWatch["memory"]} memory */
  constructor({ items, price, maxPerBuyer }, memory) {
    /** @type {Map<string, Item>} */
    this.items = new Map((items ?? [{ id: "", price }]).map((item) => [item.id, item]));
    this.limit = maxPerBuyer;
    this.memory = memory;
    /** @type {Line[]} */
    const remembered = JSON.parse(memory.get("choice") ?? "[]");
    this.take(remembered.filter(({ id }) => this.items.has(id)));
    if (this.units > this.limit) {
      this.take([]); // the limit has been corrected
    }
  }

  get hasItems() {
    return !this.items.has("");
  }

  get units() {
    return this.lines.reduce((sum, { count }) => sum + count, 0);
  }

  get price() {
    return this.lines.reduce((sum, { id, count }) => sum + count * (this.items.get(id)?.price ?? 0), 0);
  }

  get query() {
    if (!this.hasItems) {
      return this.units > 1 ? `?quantity=${this.units}` : "";
    }
    const asked = this.lines.map(({ id, count }) => `${id}:${count}`).sort();
    return asked.length > 0 ? `?items=${asked.join(",")}` : "";
  }

  // As an order or an entry has it.
  get goods() {
    const items = this.lines.map(({ id, count }) => ({ id, title: this.items.get(id)?.title, quantity: count }));
    return { items: this.hasItems ? items : undefined, quantity: this.units, price: this.price };
  }

  /** @param {string | undefined} id */
  countOf(id) {
    return this.lines.find((line) => line.id === id)?.count ?? 0;
  }

  // A pick takes the place of the last one, or of a named one, so that changing one's mind never buys both.
  /** @param {string} id */
  pick(id, replaced = this.lines.at(-1)?.id) {
    const moved = this.adding ? 0 : this.countOf(replaced);
    const others = this.lines.filter((line) => line.id !== id && (this.adding || line.id !== replaced));
    const count = id === replaced && !this.adding ? moved : this.countOf(id) + (moved || 1);
    this.take([...others, { id, count }]);
  }

  /** @param {string} id @param {number} by */
  change(id, by) {
    this.take(this.lines.map((line) => (line.id === id ? { id, count: line.count + by } : line)));
  }

  /** @param {Goods} goods */
  takeGoods({ items, quantity }) {
    this.take((items ?? [{ id: "", quantity }]).map((line) => ({ id: line.id, count: line.quantity })));
  }

  /** @param {Goods} goods */
  matches({ items, quantity }) {
    return quantity === this.units && (items ?? []).every((line) => line.quantity === this.countOf(line.id));
  }

  /** @param {Line[]} lines */
  take(lines) {
    this.lines = lines.filter(({ count }) => count > 0);
    if (!this.hasItems && this.units === 0) {
      this.lines = [{ id: "", count: 1 }];
    }
    this.adding = false;
    this.memory.set("choice", JSON.stringify(this.lines));
  }
}
