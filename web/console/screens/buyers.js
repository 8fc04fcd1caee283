// Looks up one buyer, or else lists the blocked ones.
import { blockList } from "../buyers/block-list.js";
import { buyerCards } from "../buyers/buyer.js";
import { h } from "../dom.js";
import { field, form, Mistakes } from "../form.js";
import { t } from "../language.js";
import { go } from "../navigation.js";
import { buyerAddress, heading, loaded } from "../widgets.js";

function lookUp({ buyer, sale }) {
  if (!buyer.trim()) {
    throw new Mistakes({ buyer: t("required") });
  }
  go(buyerAddress(buyer.trim(), sale.trim()));
}

export function buyersScreen({ query: { buyer, sale } }) {
  const exact = { autocapitalize: "none", spellcheck: "false" };
  const content = h(
    "div.fields",
    {},
    field({ name: "buyer", label: t("buyerId"), hint: t("buyerIdHint"), value: buyer, autofocus: !buyer, ...exact }),
    field({ name: "sale", label: `${t("saleId")} ${t("optional")}`, hint: t("saleIdHint"), value: sale, ...exact }),
  );
  return [
    heading(t("buyersMenu"), buyer && h("a.button", { id: "to-block-list", href: "#/buyers" }, t("blockList"))),
    h("div.card", { role: "search" }, form({ content, label: t("lookUp"), submit: lookUp })),
    buyer ? loaded(() => buyerCards(buyer, sale)) : blockList(),
  ];
}
