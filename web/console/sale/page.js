// A sale's page: its status and controls, and one section at a time.
import { statusAt } from "../../assets/client/sale-status.js";
import { may, path, serverNow } from "../api.js";
import { fill, h, write } from "../dom.js";
import { t } from "../language.js";
import { money } from "../money.js";
import { duration } from "../numbers.js";
import { logCard } from "../screens/log.js";
import { trafficSection } from "../screens/traffic.js";
import { dateTime, timeOfDay } from "../time.js";
import { badge, heading, links, outsideLink } from "../widgets.js";
import { checksSection } from "./checks.js";
import { controls } from "./controls.js";
import { detailsSection } from "./details.js";
import { drawSection } from "./draw.js";
import { eligibilitySection } from "./eligibility.js";
import { openFeed } from "./feed.js";
import { isExtended } from "./holds.js";
import { itemsSection } from "./items.js";
import { lineSection } from "./line.js";
import { liveSection } from "./live.js";
import { reportSection } from "./report.js";
import { webhooksSection } from "./webhooks.js";

// A section's id is also its word. show gets { sale, feed, query, signal }, and when(sale) limits it to some sales.
const SECTIONS = [
  { id: "live", show: liveSection },
  { id: "items", show: itemsSection, when: (sale) => sale.items },
  { id: "draw", show: drawSection, when: (sale) => sale.mode === "draw" },
  { id: "queue", show: lineSection, when: (sale) => sale.mode === "queue" },
  { id: "eligibility", show: eligibilitySection },
  { id: "checks", show: checksSection },
  { id: "webhooks", show: webhooksSection, when: (sale) => sale.webhookUrl },
  { id: "report", show: reportSection },
  { id: "traffic", show: trafficSection },
  { id: "details", show: detailsSection },
  { id: "log", show: ({ sale, signal }) => logCard(sale.id, signal) },
];

function countdown(sale) {
  const [toStart, toEnd] = [sale.startsAt, sale.endsAt].map((time) => Date.parse(time) - serverNow());
  if (statusAt(sale, serverNow()) === "ended") {
    return sale.endedAt ? t("endedAtTime", { time: dateTime(sale.endedAt) }) : "";
  }
  const time = duration(Math.ceil((toStart > 0 ? toStart : toEnd) / 1000) * 1000);
  return t(toStart > 0 ? "startsIn" : "endsIn", { time });
}

function warningOf(feed) {
  if (feed.isDeleted) {
    return t("problem.no_such_sale");
  }
  if (feed.isStale()) {
    return t("stale", { time: timeOfDay(feed.view.serverTime) });
  }
  return feed.view.redisUp ? "" : t("redisAway");
}

export async function salePage({ id, section, query, signal }) {
  const feed = await openFeed(id, signal);
  const { sale } = feed.view;
  const sections = SECTIONS.filter(({ when }) => !when || when(sale));
  const current = sections.find((each) => each.id === section) ?? sections[0];
  const status = h("span", { id: "status", role: "status" });
  const title = h("span", {});
  const price = h("span", {});
  const remaining = h("span", { id: "remaining" });
  const extension = h("span", { id: "extension" });
  const updated = h("span.updated", {});
  const warning = h("div.notice", { id: "warning", role: "alert", "data-tone": "bad" });

  feed.watch(({ view, draw }) => {
    // A draw's status is "ended" from its close on, while most of it is still to come.
    const isClosedDraw = sale.mode === "draw" && view.sale.status === "ended";
    const [kind, code] = isClosedDraw ? ["phase", draw.phase] : ["status", view.sale.status];
    if (status.firstChild?.dataset.code !== code) {
      fill(status, badge(kind, code));
    }
    write(title, view.sale.title);
    write(price, money(view.sale.price, view.sale.currency));
    write(extension, isExtended(view.sale) ? t("holdsLastUntil", { time: dateTime(view.sale.holdsUntil) }) : "");
    write(remaining, countdown(view.sale));
    write(updated, t("updated", { time: timeOfDay(view.serverTime) }));
    write(warning, warningOf(feed));
    updated.classList.toggle("stale", feed.isStale());
  });

  const tabs = sections.map((each) => ({
    id: `sale-${each.id}`,
    href: path`#/sales/${id}/${each.id}`,
    text: t(each.id),
  }));
  const pageLink = sale.pageUrl && outsideLink(sale.pageUrl, t("check.page"));
  return [
    heading(title, may("PATCH /admin/sales/{sale}") && controls(feed)),
    h(
      "p.summary",
      {},
      h("span.group", {}, status, remaining),
      h("span.group", {}, h("span", {}, sale.id), price, pageLink),
      extension,
      updated,
    ),
    links(t("sections"), tabs, `sale-${current.id}`),
    warning,
    current.show({ sale, feed, query, signal }),
  ];
}
