// Shows the screen that the address names, under the bar.
import { resumeSession, session, signOut } from "./api.js";
import { fill, h } from "./dom.js";
import { explain, language, otherLanguage, switchLanguage, t } from "./language.js";
import { place, redraw } from "./navigation.js";
import { salePage } from "./sale/page.js";
import { logScreen } from "./screens/log.js";
import { orderScreen } from "./screens/order.js";
import { refundsScreen } from "./screens/refunds.js";
import { editScreen, newScreen } from "./screens/sale-form.js";
import { salesScreen } from "./screens/sales.js";
import { searchScreen } from "./screens/search.js";
import { signInScreen } from "./screens/sign-in.js";
import { trafficScreen } from "./screens/traffic.js";
import { button, failure, heading, links } from "./widgets.js";

// A screen gets { id, section, query, signal }. The signal fires when the operator leaves it.
const ROUTES = {
  sales: { screen: (at) => (at.id ? salePage(at) : salesScreen(at)) },
  orders: { screen: (at) => (at.id ? orderScreen(at) : searchScreen(at)) },
  refunds: { screen: refundsScreen },
  traffic: { screen: trafficScreen },
  log: { screen: logScreen },
  new: { screen: newScreen, under: "sales", changes: true },
  edit: { screen: editScreen, under: "sales", changes: true },
};
const main = document.getElementById("screen");
let visit = new AbortController();

async function changeLanguage() {
  const typed = [...main.querySelectorAll("[name]")].map(({ id, value }) => [id, value]);
  switchLanguage();
  await show();
  for (const [id, value] of typed) {
    Object.assign(document.getElementById(id) ?? {}, { value });
  }
  document.getElementById("language").focus();
}

function bar(current) {
  const menu = Object.keys(ROUTES)
    .filter((id) => !ROUTES[id].under)
    .map((id) => ({ id, href: `#/${id}`, text: t(id) }));
  return [
    button({ class: "skip" }, t("skip"), () => main.querySelector("h1")?.focus()),
    h("a.brand", { href: "#/sales" }, h("img", { src: "/assets/icon.svg", alt: "" }), "Flashgate"),
    session.open && links(t("menu"), menu, current),
    h(
      "div.actions",
      {},
      session.open && h("span.zone", {}, t("timesIn", { zone: session.timeZone })),
      session.open && session.readOnly && h("span.badge", { id: "read-only" }, t("readOnly")),
      button({ id: "language", lang: otherLanguage() }, t("otherLanguage"), changeLanguage),
      session.open && button({ id: "sign-out" }, t("signOut"), signOut),
    ),
  ];
}

async function screenFor(route, at) {
  try {
    await resumeSession();
    if (!session.open) {
      return signInScreen();
    }
    if (route.changes && session.readOnly) {
      return [heading(t("readOnly")), failure(t("problem.forbidden"))];
    }
    return await route.screen(at);
  } catch (problem) {
    return [heading(t("notShown"), button({}, t("tryAgain"), redraw)), failure(explain(problem))];
  }
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { parts, query } = place();
  const name = Object.hasOwn(ROUTES, parts[0]) ? parts[0] : "sales";
  document.querySelector("dialog")?.close();
  document.documentElement.lang = language();
  main.ariaBusy = "true";
  const content = await screenFor(ROUTES[name], { id: parts[1], section: parts[2], query, signal });
  if (signal.aborted) {
    return;
  }
  const focusedId = main.contains(document.activeElement) && document.activeElement.id;
  fill(document.getElementById("bar"), bar(ROUTES[name].under ?? name));
  fill(main, content).ariaBusy = null;
  const title = main.querySelector("h1");
  main.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  document.title = `${title.textContent} · Flashgate`;
  // A tab or a filter keeps the focus. Elsewhere a screen reader starts at the new heading.
  (document.getElementById(focusedId) ?? main.querySelector("[autofocus]") ?? title).focus();
}

addEventListener("hashchange", show);
addEventListener("signout", show);
show();
