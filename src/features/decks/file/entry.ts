import { DiceError } from "../../../dice/error.ts";
import { MAX_LENGTH } from "../../../dice/limits.ts";
import { parse } from "../../../dice/parse.ts";
import type { Notation } from "../../../dice/syntax.ts";
import type { Part } from "../outline.ts";

export interface DeckEntry {
  readonly weight: number;
  readonly parts: readonly Part[];
}

export interface EntryRules {
  /** The position of each of the file's groups. */
  readonly positions: ReadonlyMap<string, number>;
  readonly percentTakesOut?: boolean;
}

const WEIGHT = /^::(\d{1,15})::/;
const MARKUP = /\\[nf{}]|#?\{[^{}\n]{1,110}\}|【name】|[[\]]/g;
const MEDIA = /^(?:cq|图|圖|img|文本|text|语音|語音|voice|视频|視頻|video):/i;
/** Control characters, direction marks and the marks that stand for mentions. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\ufdd0-\ufdef]/gu;
const DEEPEST_BRACKET = 8;

const PLAYER: Part = { who: "player" };
const BRACKETED_PLAYER: readonly Part[] = ["<", PLAYER, ">"];
const NEW_MESSAGE = "\n\n";

const FIXED: ReadonlyMap<string, readonly Part[]> = new Map([
  ["\\n", ["\n"]],
  ["\\f", [NEW_MESSAGE]],
  ["\\{", ["{"]],
  ["\\}", ["}"]],
  ["#{SPLIT}", [NEW_MESSAGE]],
  ["【name】", BRACKETED_PLAYER],
]);

/** What a name in braces means when the file has no such group. The last rows are Dice!'s and SealDice's variables. */
const VARIABLES: ReadonlyMap<string, readonly Part[]> = new Map<string, readonly Part[]>([
  ["player", [PLAYER]],
  ["self", [{ who: "bot" }]],
  ["FormFeed", [NEW_MESSAGE]],
  ...["nick", "pc", "at", "t玩家_RAW"].map((name) => [name, [PLAYER]] as const),
  ["t玩家", BRACKETED_PLAYER],
]);

export function printable(text: string): string {
  return text.replaceAll("\f", NEW_MESSAGE).replace(UNPRINTABLE, "");
}

export function isMedia(bracketed: string): boolean {
  return MEDIA.test(bracketed);
}

/** Undefined for brackets that hold anything else. A digit is required, since `[b]` and `[F]` would roll too. */
export function notationIn(bracketed: string, defaultSides?: number): Notation | undefined {
  if (bracketed.length > MAX_LENGTH || !/[\d０-９]|d%/i.test(bracketed)) return undefined;
  try {
    return parse(bracketed, { defaultSides });
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

function append(parts: Part[], added: readonly Part[]): void {
  for (const part of added) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  }
}

function readBraces(token: string, { positions, percentTakesOut = false }: EntryRules): readonly Part[] {
  if (token.startsWith("#{DRAW-")) {
    const name = token.slice("#{DRAW-".length, -1).trim();
    return [{ draw: positions.get(name) ?? name, putBack: true }];
  }
  const lead = token.startsWith("#") ? "#" : "";
  const inside = token.slice(lead.length + 1, -1);
  const name = inside.replace(/^[$%]/, "");
  const position = positions.get(name) ?? positions.get(name.trim());
  const variable = position === undefined ? VARIABLES.get(name) : undefined;
  if (variable !== undefined) return [lead, ...variable];
  if (name.trim() === "") return [token];
  return [lead, { draw: position ?? name.trim(), putBack: inside.startsWith("%") !== percentTakesOut }];
}

function readBrackets(inside: readonly Part[]): readonly Part[] {
  const [first = ""] = inside;
  if (typeof first === "string" && isMedia(first)) return [];
  const isFixed = inside.length <= 1 && typeof first === "string";
  if (isFixed && first === "name") return BRACKETED_PLAYER;
  const couldBeDice = isFixed
    ? notationIn(first) !== undefined
    : !inside.some((part) => typeof part === "string" && /[\p{Script=Han}\n]/u.test(part));
  return couldBeDice ? [{ dice: inside }] : ["[", ...inside, "]"];
}

export function readEntry(written: string, rules: EntryRules): DeckEntry {
  const weighted = WEIGHT.exec(written);
  const text = printable(written.slice(weighted?.[0].length));
  const outer: Part[][] = [];
  let parts: Part[] = [];
  let at = 0;
  const close = (read: (inside: readonly Part[]) => readonly Part[]): void => {
    const inside = parts;
    parts = outer.pop() ?? [];
    append(parts, read(inside));
  };
  for (const { 0: token, index } of text.matchAll(MARKUP)) {
    append(parts, [text.slice(at, index)]);
    at = index + token.length;
    if (token === "[" && outer.length < DEEPEST_BRACKET) {
      outer.push(parts);
      parts = [];
    } else if (token === "]" && outer.length > 0) close(readBrackets);
    else append(parts, FIXED.get(token) ?? (token.length > 1 ? readBraces(token, rules) : [token]));
  }
  append(parts, [text.slice(at)]);
  while (outer.length > 0) close((inside) => ["[", ...inside]);
  return { weight: Number(weighted?.[1] ?? 1), parts };
}
