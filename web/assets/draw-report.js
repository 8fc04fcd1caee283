// Runs the check of a draw for an entrant, and says how it went. It has its own wording, which few buyers need.
import { checkDraw, Mismatch } from "./draw-check.js";

const count = (number) => number.toLocaleString("en");

const WORDINGS = {
  en: {
    running: "Checking. A long list takes a few minutes.",
    insecure: "Browsers can run this check only on a page that came over https. Use the command below instead.",
    unpublished: "The result is not published. If the ranks were only just drawn, try again in a moment.",
    unreachable: "The lists could not be fetched, so nothing was checked. Please try again.",
    passed: (rank, entries) =>
      `Checked: the ranking follows from the seed and the tickets. Your rank is ${count(rank)} of ${count(entries)}.`,
    beacon: ({ beacon, beaconValue }) =>
      `The shop gave “${beaconValue}” for “${beacon}”. Compare that with the source.`,
    allotment: "The command below also checks which ranks got units.",
    failed: (cause) => `The check failed: ${cause}. Keep your ticket, and ask the shop.`,
    causes: {
      seed: "the seed does not have the hash that you were shown",
      beacon: "an outside value was named but not used, or used but not named",
      ticketsHash: "the list of tickets does not have the published hash",
      count: "a list does not have one line for each entry",
      tickets: "the list of tickets has a line that is out of order, a repeat or not a ticket",
      ranking: "the ranking does not follow from the seed and the tickets",
      ticket: "your ticket is not in the list",
      rank: "your rank in the list is not the one that you were told",
    },
  },
  "zh-CN": {
    running: "正在验证，名单较长时需要几分钟。",
    insecure: "浏览器只能在 https 页面上进行此验证，请改用下方的命令。",
    unpublished: "结果尚未公布。如果刚刚完成排序，请稍后再试。",
    unreachable: "未能获取名单，尚未验证，请再试一次。",
    passed: (rank, entries) => `验证通过：排名与种子和签号一致。您在 ${entries} 人中排第 ${rank} 名。`,
    beacon: ({ beacon, beaconValue }) => `商城为“${beacon}”填写的值是“${beaconValue}”，请与来源核对。`,
    allotment: "下方的命令还可验证哪些名次获得了商品。",
    failed: (cause) => `验证未通过：${cause}。请保存签号并联系商城。`,
    causes: {
      seed: "种子与此前向您显示的哈希不符",
      beacon: "指定了外部随机值却未使用，或使用了未指定的值",
      ticketsHash: "签号名单与公布的哈希不符",
      count: "名单行数与报名人数不符",
      tickets: "签号名单中有乱序、重复或无效的行",
      ranking: "排名与种子和签号不一致",
      ticket: "名单中没有您的签号",
      rank: "名单中的名次与告知您的名次不符",
    },
  },
};

async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url} answered ${response.status}`);
  }
  return response;
}

export class Report {
  verdict = "running";
  progress = 0;

  constructor(drawUrl, receipt) {
    this.drawUrl = drawUrl;
    this.receipt = receipt;
  }

  async run() {
    try {
      this.verdict = await this.#check();
    } catch (error) {
      this.verdict = error instanceof Mismatch ? "failed" : "unreachable";
      this.cause = error.message;
    }
  }

  async #check() {
    this.draw = await (await fetched(this.drawUrl)).json();
    if (!this.draw.seed) {
      return "unpublished";
    }
    if (!crypto.subtle) {
      return "insecure";
    }
    const download = async (name) => (await fetched(`${this.drawUrl}/${name}`)).arrayBuffer();
    this.rank = await checkDraw(this.draw, this.receipt, download, (share) => {
      this.progress = share;
    });
    return "passed";
  }

  wordedIn(language) {
    const { verdict, draw = {} } = this;
    const words = WORDINGS[language];
    const hasAllotment = "waiting" in draw;
    let text = words[verdict];
    if (verdict === "passed") {
      const more = [draw.beacon && words.beacon(draw), hasAllotment && words.allotment];
      text = [words.passed(this.rank, draw.entries), ...more.filter(Boolean)].join("\n");
    } else if (verdict === "failed") {
      text = words.failed(words.causes[this.cause]);
    }
    const files = draw.seed ? ["draw", "tickets", "ranking", hasAllotment && "allotment"] : [];
    return { verdict, text, files, progress: verdict === "running" ? this.progress : undefined };
  }
}
