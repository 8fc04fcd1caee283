// The list of buyers who may take part.
import { get, may, path, remove, upload } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h, write } from "../dom.js";
import { field, Mistakes } from "../form.js";
import { t } from "../language.js";
import { count } from "../numbers.js";
import { button, card, facts, note, notice, toast } from "../widgets.js";

const receiptFor = ({ buyers, repeats, column, sample, skipped }) => [
  notice("good", t("listStored", { buyers: count(buyers), repeats: count(repeats) })),
  facts([
    ["listColumn", column ?? t("noHeading")],
    ["firstIds", sample.map((id) => h("div.id", {}, id))],
    ...Object.entries(skipped).map(([kind, rows]) => [`skipped.${kind}`, count(rows)]),
  ]),
];

export function eligibilitySection({ sale, feed }) {
  const address = path`/sales/${sale.id}/eligibility`;
  const summary = h("p", { id: "eligible", tabindex: -1 });
  const receipt = h("div.stack", { id: "receipt", role: "status" });
  // The change is made by now, and the feed catches up by itself if this fails.
  const showChange = () => get(path`/sales/${sale.id}`).then(feed.update, () => {});

  const askToUpload = () =>
    ask({
      title: t("uploadList"),
      text: t("uploadText"),
      // The API calls the file "body" when it refuses it.
      fields: [
        field({ name: "body", label: t("listFile"), type: "file", accept: ".csv,.tsv,.txt" }),
        field({ name: "column", label: `${t("listColumn")} ${t("optional")}`, hint: t("listColumnHint") }),
      ],
      async submit({ body, column }) {
        if (!body.name) {
          throw new Mistakes({ body: t("chooseFile") });
        }
        fill(receipt);
        fill(receipt, receiptFor(await upload(address, { column: column.trim() }, body)));
        await showChange();
      },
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
