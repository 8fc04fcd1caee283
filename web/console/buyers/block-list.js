// The buyers who are barred from every sale.
import { get, may } from "../api.js";
import { fill, h, write } from "../dom.js";
import { applyIdFile } from "../id-file.js";
import { t } from "../language.js";
import { count } from "../numbers.js";
import { pagedTable } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, buyerLink, card, note } from "../widgets.js";
import { blockButton, mayUnblock } from "./blocking.js";

export function blockList() {
  const total = note("");
  const receipt = h("div.stack", { id: "receipt", role: "status" });
  const list = h("div", { id: "blocked" });
  let size;
  const showSize = (buyers) => {
    size = buyers;
    write(total, t("blockedCount", { count: count(size) }));
  };

  // The row stays, marked, so that the operator keeps their page and place.
  function unblockCell({ buyer }) {
    const cell = h("div", { tabindex: -1 });
    const markLifted = () => {
      fill(cell, badge("buyer", "ok"));
      showSize(size - 1);
    };
    return fill(cell, blockButton({ buyer, blocked: true }, markLifted, cell));
  }

  const columns = [
    ["order.userId", (row) => buyerLink(row.buyer), "lead"],
    ["blockedAt", (row) => dateTime(row.since), "time"],
    mayUnblock() && ["action", unblockCell],
  ];
  async function fetchPage(last, limit) {
    const page = await get("/blocked", { after: last?.buyer, limit });
    showSize(page.size);
    return page.buyers;
  }
  const showList = () => fill(list, pagedTable(columns, fetchPage, t("noBlocked")));

  const askToUpload = () =>
    applyIdFile({
      title: t("blockFile"),
      text: t("blockFileText"),
      tone: "danger",
      address: "/blocked",
      method: "POST",
      would: ({ added }) => t("blockedWouldAdd", { count: count(added) }),
      did: ({ added }) => t("blockedAdded", { count: count(added) }),
      receipt,
      onChange: showList,
    });
  const uploadButton = may("POST /admin/blocked") && button({ id: "block-file" }, t("blockFile"), askToUpload);
  const title = h("div", {}, h("h2", {}, t("blockList")), total);
  return card(null, h("div.heading", {}, title, uploadButton), receipt, showList());
}
