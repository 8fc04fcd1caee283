// A sale's required claims as lines such as "tier: gold, staff". Quotes keep "7" and "true" text.
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
// A claim's name may be a URL, so a colon with a space after it is looked for first.
const LINES = [String.raw`^(${QUOTED})\s*[:：](.*)$`, "^(.+?)(?:: |：)(.*)$", "^([^:]+):([^:]*)$"].map(
  (source) => new RegExp(source, "s"),
);
const VALUE = new RegExp(String.raw`\s*(${QUOTED}|[^",，]+?)\s*(?:[,，]|$)`, "gy");
const LITERAL = /^(true|false|0|-?[1-9]\d*)$/i;
const NEEDS_QUOTES = /^\s|\s$|[",，：\p{Cc}]|: /u;

const isLiteral = (text) => LITERAL.test(text) && (Number.isNaN(Number(text)) || Number(text) === (Number(text) | 0));
const unquoted = (text) => (text.startsWith('"') ? JSON.parse(text) : text);
const parseValue = (text) => (isLiteral(text) ? JSON.parse(text.toLowerCase()) : unquoted(text));
const spelled = (value) =>
  typeof value === "string" && (NEEDS_QUOTES.test(value) || isLiteral(value)) ? JSON.stringify(value) : value;

export const claimLines = (claims = {}) =>
  Object.entries(claims)
    .map(([name, allowed]) => `${spelled(name)}: ${[allowed].flat().map(spelled).join(", ")}`)
    .join("\n");

function parseLine(line) {
  const [, name, rest = ""] = LINES.map((form) => form.exec(line)).find(Boolean) ?? [];
  const found = [...rest.matchAll(VALUE)];
  if (found.length === 0 || found.map(([whole]) => whole).join("") !== rest || found.some(([, text]) => !text.trim())) {
    throw new SyntaxError(line);
  }
  const values = found.map(([, text]) => parseValue(text));
  return [unquoted(name.trim()), values.length === 1 ? values[0] : values];
}

// Undefined if a line cannot be read, or names a claim again.
export function parseClaims(typed) {
  const lines = typed
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  try {
    const claims = Object.fromEntries(lines.map(parseLine));
    return Object.keys(claims).length === lines.length ? claims : undefined;
  } catch {
    return undefined;
  }
}
