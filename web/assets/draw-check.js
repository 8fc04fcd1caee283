// Works out a draw's ranking from its public record, by the method of docs/draws.md and of DrawCheck.java.
const TICKET_LENGTH = 32;
const TICKET = /^[0-9a-f]{32}$/;
const TICKET_AND_WISH = /^[0-9a-f]{32} [\w:,-]+$/;
const LINES_AT_ONCE = 2000;

const encoder = new TextEncoder();

// Something in the record does not hold. Its message names what.
export class Mismatch extends Error {}

function expect(holds, otherwise) {
  if (!holds) {
    throw new Mismatch(otherwise);
  }
}

const digest = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
const hashOf = async (bytes) => Array.from(await digest(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

function isBelow(low, high) {
  const first = low.findIndex((byte, place) => byte !== high[place]);
  return first >= 0 && low[first] < high[first];
}

// Lets the page draw and take clicks. A timer would crawl in a hidden tab.
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

// One text and where its lines start, since a million strings would be too much for a phone.
class List {
  constructor(bytes, length) {
    this.text = new TextDecoder().decode(bytes);
    expect(length <= this.text.length / TICKET_LENGTH, "count");
    this.length = length;
    this.starts = new Uint32Array(length + 1);
    for (let place = 0; place < length; place++) {
      this.starts[place + 1] = this.text.indexOf("\n", this.starts[place]) + 1;
      expect(this.starts[place + 1] > 0, "count");
    }
    expect(this.starts[length] === this.text.length, "count");
  }

  at(place) {
    return this.text.slice(this.starts[place], this.starts[place + 1] - 1);
  }

  *batches() {
    for (let first = 0; first < this.length; first += LINES_AT_ONCE) {
      yield Array.from({ length: Math.min(LINES_AT_ONCE, this.length - first) }, (_, next) => this.at(first + next));
    }
  }

  // Only for a sorted list.
  has(line) {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      [low, high] = this.at(middle) < line ? [middle + 1, high] : [low, middle];
    }
    return low < this.length && this.at(low) === line;
  }
}

const ticketIn = (line) => line.slice(0, TICKET_LENGTH);

async function checkedTickets(draw, bytes) {
  expect((await hashOf(bytes)) === draw.ticketsHash, "ticketsHash");
  const tickets = new List(bytes, draw.entries);
  const shape = "waiting" in draw ? TICKET_AND_WISH : TICKET;
  let before = "";
  for (const lines of tickets.batches()) {
    for (const line of lines) {
      expect(shape.test(line) && before < ticketIn(line), "tickets");
      before = ticketIn(line);
    }
    await breathe();
  }
  return tickets;
}

// As many lines of the list, with rising scores, are the ranking: there is only one.
async function rankIn(ranking, tickets, prefix, ticket, onProgress) {
  let before;
  let rank = 0;
  let found;
  for (const lines of ranking.batches()) {
    const scores = await Promise.all(lines.map((line) => digest(encoder.encode(prefix + ticketIn(line)))));
    for (const [place, line] of lines.entries()) {
      expect(tickets.has(line) && (!before || isBelow(before, scores[place])), "ranking");
      before = scores[place];
      rank++;
      found = line.startsWith(ticket) ? rank : found;
    }
    onProgress(rank / ranking.length);
    await breathe();
  }
  return found;
}

// Returns the rank of the receipt's ticket, or throws the first Mismatch. download(name) gives a file's bytes.
export async function checkDraw(draw, receipt, download, onProgress) {
  expect((await hashOf(encoder.encode(draw.seed))) === receipt.seedHash, "seed");
  expect("beacon" in draw === "beaconValue" in draw, "beacon");
  const tickets = await checkedTickets(draw, await download("tickets.txt"));
  const ranking = new List(await download("ranking.txt"), draw.entries);
  const rank = await rankIn(ranking, tickets, `${draw.seed}:${draw.beaconValue ?? ""}:`, receipt.ticket, onProgress);
  expect(rank, "ticket");
  expect(rank === (receipt.rank ?? rank), "rank");
  return rank;
}
