// An entrant's ticket, and the button that checks the draw.
import { sharedMemoryOf } from "./client/memory.js";
import { Report } from "./draw-report.js";
import { element, write } from "./frame.js";
import { product } from "./product.js";
import { language, words } from "./words.js";

const memory = sharedMemoryOf(`sale:${product.id}`);

let shown;
let check; // the last one: its ticket and its report

// A check proves something only against the hash that was published before the ranks were drawn.
function firstSeedHash({ ticket, seedHash }) {
  if (!memory.get(ticket)) {
    memory.set(ticket, seedHash);
  }
  return memory.get(ticket);
}

async function runCheck() {
  const started = { ticket: shown.ticket, isRunning: true, report: new Report(`/api/sales/${product.id}/draw`, shown) };
  check = started;
  await started.report.run();
  started.isRunning = false;
}

element("check")?.addEventListener("click", () => check?.isRunning || runCheck());

function drawCheck() {
  if (check?.ticket !== shown.ticket) {
    check = undefined;
  }
  const { verdict = "", text = "", progress, files = [] } = check?.report.wordedIn(language) ?? {};
  element("check").hidden = !shown.isDrawn;
  element("check").ariaDisabled = Boolean(check?.isRunning);
  write(element("check"), check?.isRunning ? words.working : words.check[product.mode]);
  element("verdict").dataset.verdict = verdict;
  write(element("verdict"), text);
  element("check-progress").hidden = progress === undefined;
  element("check-progress").value = progress ?? 0;
  for (const link of element("files").children) {
    link.hidden = !files.includes(link.dataset.file);
  }
}

export function drawReceipt(receipt) {
  element("receipt")?.toggleAttribute("hidden", !receipt);
  if (receipt) {
    shown = { ...receipt, seedHash: firstSeedHash(receipt) };
    const { ticket, seedHash, beacon } = shown;
    const page = location.origin + location.pathname;
    write(element("ticket"), ticket);
    write(element("seed-hash"), seedHash);
    element("beacon").parentElement.hidden = !beacon;
    write(element("beacon"), beacon ?? "");
    write(element("verify-command"), `flashgate verify-draw ${page} --ticket ${ticket} --seed-hash ${seedHash}`);
    drawCheck();
  }
}
