// The list of buyers who may take part.
import { get, may, path, remove } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h, write } from "../dom.js";
import { applyIdFile } from "../id-file.js";
import { t } from "../language.js";
import { count } from "../numbers.js";
import { button, card, note, toast } from "../widgets.js";

export function eligibilitySection({ sale, feed }) {
  const address = path`/sales/${sale.id}/eligibility`;
  const summary = h("p", { id: "eligible", tabindex: -1 });
  const receipt = h("div.stack", { id: "receipt", role: "status" });
  // The change is made by now, and the feed catches up by itself if this fails.
  const showChange = () => get(path`/sales/${sale.id}`).then(feed.update, () => {});

  const counts = ({ buyers, repeats }) => ({ buyers: count(buyers), repeats: count(repeats) });
  const askToUpload = () =>
    applyIdFile({
      title: t("uploadList"),
      text: t("uploadText"),
      address,
      method: "PUT",
      would: (read) => t("listWouldStore", counts(read)),
      did: (read) => t("listStored", counts(read)),
      receipt,
      onChange: showChange,
    });
  const askToRemove = () =>
    ask({
      title: t("removeList"),
      text: t("removeListText"),
      tone: "danger",
      focusAfter: summary,
      async submit() {
        await remove(address);
        fill(receipt);
        await showChange();
        toast(t("action.eligibility"));
      },
    });

  const uploadList = button({ id: "upload-list", class: "primary" }, t("uploadList"), askToUpload);
  const removeList = button({ id: "remove-list", class: "careful" }, t("removeList"), askToRemove);
  feed.watch(({ view }) => {
    const { eligibleBuyers, status } = view.sale;
    write(summary, eligibleBuyers ? t("onlyListed", { count: count(eligibleBuyers) }) : t("everyone"));
    uploadList.hidden = !may("PUT /admin/sales/{sale}/eligibility") || status === "ended";
    removeList.hidden = uploadList.hidden || !eligibleBuyers;
  });
  return card(
    t("eligibility"),
    summary,
    note(t("eligibilityHint")),
    h("div.actions", {}, uploadList, removeList),
    receipt,
  );
}
