// The pre-flight check and the audit. Each runs on demand: one calls the shop, and the other reads every row.
import { get, path, serverNow } from "../api.js";
import { h } from "../dom.js";
import { named, t } from "../language.js";
import { count } from "../numbers.js";
import { timeOfDay } from "../time.js";
import { badge, button, card, facts, load, note, notice } from "../widgets.js";

const PATIENCE_SECONDS = 1800;

const finding = (title, result, details) =>
  h("li", {}, h("div", {}, title, details.map(note)), badge("result", result));

const preflightFindings = ({ checks }) =>
  h(
    "ul.findings",
    {},
    checks.map(({ name, result, cause, detail }) =>
      finding(named("check", name), result, [cause && named("cause", cause), detail].filter(Boolean)),
    ),
  );

function auditFindings(verdict) {
  const promises = Object.entries(verdict.promises).map(([id, { ok, promise, breaches }]) => {
    const broken = Object.entries(breaches).filter(([, times]) => times > 0);
    const details = broken.map(([name, times]) => `${name}: ${count(times)}`);
    return finding(`${id} · ${named("promise", id, promise)}`, ok ? "ok" : "failed", details);
  });
  const totals = ["free", "held", "confirmed", "payments", "refundsOwed"].map((name) => [name, count(verdict[name])]);
  return [h("ul.findings", {}, promises), facts(totals)];
}

export function checksSection({ sale, signal }) {
  function check(name, findings) {
    const result = h("div.stack", { id: `${name}-result`, "aria-live": "polite" });
    const run = async () => {
      const verdict = await get(path`/sales/${sale.id}/${name}`, {}, { signal, seconds: PATIENCE_SECONDS });
      const summary = t(`${name}.${verdict.ok ? "ok" : "failed"}`, { time: timeOfDay(serverNow()) });
      return [notice(verdict.ok ? "good" : "bad", summary), findings(verdict)];
    };
    const start = button({ id: name }, t(`${name}.run`), () => load(result, run, t("checking")));
    return card(t(name), note(t(`${name}.hint`)), h("div.actions", {}, start), result);
  }

  return h("div.columns", {}, check("preflight", preflightFindings), check("audit", auditFindings));
}
