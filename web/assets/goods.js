// What an order, an entry or a job is for, in words.
import { words } from "./words.js";

export const linesOf = ({ items, quantity }) =>
  items?.map((line) => `${line.title} × ${line.quantity}`) ?? [`${words.quantity} ${quantity}`];
