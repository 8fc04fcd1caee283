// Shows the screen that the address names, under the bar.
import { may, resumeSession, session, signOut } from "./api.js";
import { fill, h } from "./dom.js";
import { explain, language, named, otherLanguage, switchLanguage, t } from "./language.js";
import { place, redraw } from "./navigation.js";
import { salePage } from "./sale/page.js";
import { buyersScreen } from "./screens/buyers.js";
import { importScreen } from "./screens/import.js";
import { keysScreen } from "./screens/keys.js";
import { logScreen } from "./screens/log.js";
import { orderScreen } from "./screens/order.js";
import { refundsScreen } from "./screens/refunds.js";
import { editScreen, newScreen } from "./screens/sale-form.js";
import { salesScreen } from "./screens/sales.js";
import { searchScreen } from "./screens/search.js";
import { signInScreen } from "./screens/sign-in.js";
import { trafficScreen } from "./screens/traffic.js";
import { otherZone, switchZone, zone } from "./time.js";
import { rememberTyped } from "./typed.js";
import { button, failure, heading, links, toast } from "./widgets.js";

// A screen gets { id, section, query, signal, kept }. The signal fires when it is left or redrawn.
// What it puts in kept is still there after a switch of language or time zone.
// It is offered only to a key that may make the call it needs.
const ROUTES = {
  sales: { screen: (at) => (at.id ? salePage(at) : salesScreen(at)), needs: "GET /admin/sales" },
  orders: { screen: (at) => (at.id ? orderScreen(at) : searchScreen(at)), needs: "GET /admin/search" },
  buyers: { screen: buyersScreen, word: "buyersMenu", needs: "GET /admin/buyers/{buyer}" },
  refunds: { screen: refundsScreen, needs: "GET /admin/refunds-due" },
  traffic: { screen: trafficScreen, needs: "GET /admin/traffic" },
  log: { screen: logScreen, needs: "GET /admin/log" },
  keys: { screen: keysScreen, needs: "GET /admin/keys" },
  new: { screen: newScreen, under: "sales", needs: "POST /admin/sales" },
  import: { screen: importScreen, under: "sales", needs: "POST /admin/imports" },
  edit: { screen: editScreen, under: "sales", needs: "PATCH /admin/sales/{sale}" },
};
const menuIds = () => Object.keys(ROUTES).filter((id) => !ROUTES[id].under && may(ROUTES[id].needs));
const routeName = (wanted) => (Object.hasOwn(ROUTES, wanted) ? wanted : (menuIds()[0] ?? "sales"));
const main = document.getElementById("screen");
let visit = new AbortController();
let kept;

// Redraws the screen in another language or time zone, with all that the operator has typed.
async function switchView(change, { target }) {
  if (main.querySelector("[type=submit][aria-disabled]")) {
    toast(t("waitForAnswer"));
    return;
  }
  const restore = rememberTyped(main);
  change();
  if (await show(kept)) {
    restore();
    document.getElementById(target.id).focus();
  }
}

function zoneControl() {
  const text = t("timesIn", { zone: zone() });
  const attributes = { id: "zone", title: t("useZone", { zone: otherZone() }) };
  return h("span.zone", {}, otherZone() ? button(attributes, text, (event) => switchView(switchZone, event)) : text);
}

function bar(current) {
  const menu = menuIds().map((id) => ({ id, href: `#/${id}`, text: t(ROUTES[id].word ?? id) }));
  return [
    button({ class: "skip" }, t("skip"), () => main.querySelector("h1")?.focus()),
    h("a.brand", { href: "#/" }, h("img", { src: "/assets/icon.svg", alt: "" }), "Flashgate"),
    session.open && links(t("menu"), menu, current),
    h(
      "div.actions",
      {},
      session.open && zoneControl(),
      session.open && h("span.holder", { id: "holder", title: named("role", session.role) }, session.name),
      session.open && session.readOnly && h("span.badge", { id: "read-only" }, t("readOnly")),
      button({ id: "language", lang: otherLanguage() }, t("otherLanguage"), (event) =>
        switchView(switchLanguage, event),
      ),
      session.open && button({ id: "sign-out" }, t("signOut"), signOut),
    ),
  ];
}

async function screenFor(wanted, at) {
  try {
    await resumeSession();
    if (!session.open) {
      return signInScreen();
    }
    const route = ROUTES[routeName(wanted)];
    if (!may(route.needs)) {
      return [heading(t("notShown")), failure(t("problem.forbidden"))];
    }
    return await route.screen(at);
  } catch (problem) {
    return [heading(t("notShown"), button({}, t("tryAgain"), redraw)), failure(explain(problem))];
  }
}

// Says whether the screen was shown, which it is not if the operator went on meanwhile.
async function show(carried = {}) {
  kept = carried;
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { parts, query } = place();
  document.querySelector("dialog")?.close();
  document.documentElement.lang = language();
  main.ariaBusy = "true";
  const content = await screenFor(parts[0], { id: parts[1], section: parts[2], query, signal, kept });
  if (signal.aborted) {
    return false;
  }
  const name = routeName(parts[0]);
  const focusedId = main.contains(document.activeElement) && document.activeElement.id;
  fill(document.getElementById("bar"), bar(ROUTES[name].under ?? name));
  fill(main, content).ariaBusy = null;
  const title = main.querySelector("h1");
  document.title = `${title.textContent} · Flashgate`;
  // A tab or a filter keeps the focus. Elsewhere a screen reader starts at the new heading.
  (document.getElementById(focusedId) ?? main.querySelector("[autofocus]") ?? title).focus();
  return true;
}

addEventListener("hashchange", () => show());
addEventListener("signout", () => show());
show();
