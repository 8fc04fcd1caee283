import { get, path, post, remove } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h } from "../dom.js";
import { field } from "../form.js";
import { named, t } from "../language.js";
import { table } from "../table.js";
import { dateTime } from "../time.js";
import { badge, button, card, facts, heading, load, note, notice, toast } from "../widgets.js";

const ROLES = ["shop", "support", "operator"];

// The secret is gone once the operator leaves the screen.
function secretCard({ name, key }) {
  const secret = h("code.secret", { id: "secret" }, key);
  async function copy() {
    getSelection().selectAllChildren(secret);
    // Browsers offer the clipboard only over TLS or on loopback. Elsewhere the selection has to do.
    await navigator.clipboard?.writeText(key).then(() => toast(t("copied")));
  }
  const copyButton = button({ id: "copy-key" }, t("copy"), copy);
  return card(name, notice("warning", t("shownOnce")), h("div.actions", {}, secret, copyButton));
}

export function keysScreen({ kept }) {
  const created = h("div", { tabindex: -1, hidden: !kept.made }, kept.made && secretCard(kept.made));
  const list = h("div", { tabindex: -1 });
  const showKeys = () => load(list, async () => table(columns, await get("/keys"), t("noKeys")));

  const askToCreate = () =>
    ask({
      title: t("newKey"),
      text: t("newKeyText"),
      fields: [
        field({ name: "name", label: t("keyName"), hint: t("keyNameHint"), autocapitalize: "none" }),
        field({ name: "role", label: t("role"), value: "shop", options: ROLES.map((id) => [id, named("role", id)]) }),
      ],
      label: t("createKey"),
      focusAfter: created,
      async submit({ name, role }) {
        kept.made = await post("/keys", { name: name.trim(), role });
        fill(created, secretCard(kept.made)).hidden = false;
        showKeys();
        if (!created.isConnected) {
          toast(t("keyUnseen", { name }), "bad");
        }
      },
    });
  const askToRevoke = (name) =>
    ask({
      title: t("revoke"),
      text: t("revokeText", { name }),
      tone: "danger",
      focusAfter: list,
      async submit() {
        await remove(path`/keys/${name}`);
        toast(t("action.revoke-key"));
        showKeys();
      },
    });
  const revokeButton = (name) =>
    button({ class: "careful", "data-revoke": name }, t("revoke"), () => askToRevoke(name));
  const columns = [
    ["keyName", (key) => key.name, "lead"],
    ["role", (key) => named("role", key.role)],
    ["status", ({ revokedAt }) => [badge("key", revokedAt ? "revoked" : "ok"), revokedAt && note(dateTime(revokedAt))]],
    ["created", (key) => dateTime(key.createdAt), "time"],
    ["action", (key) => !key.revokedAt && revokeButton(key.name)],
  ];

  showKeys();
  return [
    heading(t("keys"), button({ id: "new-key", class: "primary" }, t("newKey"), askToCreate)),
    created,
    card(null, list),
    card(t("roles"), facts(ROLES.map((id) => [`role.${id}`, t(`may.${id}`)])), note(t("settingsKeys"))),
  ];
}
