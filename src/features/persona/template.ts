// A persona's text is words and `{placeholders}`. It has no conditions, so what it will show is known when it is set.
import type { TemplateValues } from "../../core/messages/template.ts";
import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { printable } from "../decks/index.ts";
import { LONGEST_TEXT } from "./limits.ts";
import { faultText } from "./messages.ts";
import { type Sentence, WORD_PARAMS } from "./sentences.ts";

const PLACEHOLDER = /\{([^{}]*)\}/g;
const DRAW = "draw:";

/** What every text may name: the bot, whoever sent the command, and the bot's own sentence. */
export const COMMON_PARAMS = ["bot", "player", "usual"] as const;

const OTHER_SPELLINGS = new Map([
  ["骰子", "bot"],
  ["玩家", "player"],
  ["原文", "usual"],
]);

/** Two numbers joined as a result joins them, or something as long as a seal. */
const LIKE_A_RESULT = /\d ?[-+−=/⁄∕×*<>←-⇿➔-➿⟵-⟿][-+=> ]{0,3}\d|[\da-f]{16}/i;

/** Where a sentence stands next to figures that are not its own: a verdict follows the die, and a roll its heading. */
function amidFigures(text: string, { id, topic }: Sentence): string {
  return topic === "verdicts" || id.startsWith("roll.") ? `0 ${text} 0` : text;
}

export function looksLikeResult(text: string): boolean {
  const visible = text.normalize("NFKC").replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, "");
  return LIKE_A_RESULT.test(visible.replace(/[^\S\n]+/g, " "));
}

function namesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

export function decksIn(text: string): string[] {
  return namesIn(text).flatMap((name) => (name.startsWith(DRAW) ? name.slice(DRAW.length) : []));
}

/** Whether the bot's own sentence is said after the text, which it is if anything in it would otherwise be lost. */
export function isFollowed(text: string, { params, kept }: Sentence): boolean {
  const named = namesIn(text);
  return !named.includes("usual") && (kept || params.some((param) => !named.includes(param)));
}

/** Joins two stretches, with a space where a number would otherwise take in what is beside it. */
function joined(left: string, right: string): string {
  const runsOn = /^\d/.test(right)
    ? /(?:[\p{N}+\-−－＋]|\d[.,])$/u.test(left.slice(-3))
    : /\d$/.test(left.slice(-1)) && /^(?:[\p{N}%％]|[.,]\d)/u.test(right);
  return runsOn ? `${left} ${right}` : left + right;
}

function spell(text: string, valueFor: (name: string) => string): string {
  return text.split(PLACEHOLDER).reduce((all, piece, at) => joined(all, at % 2 === 0 ? piece : valueFor(piece)), "");
}

export interface Filling {
  /** The sentence's parameters, and `COMMON_PARAMS`. */
  readonly values: TemplateValues;
  draw(deck: string): string;
}

/** Whether the text could pass for a result, with any numbers in the sentence's own places. */
function forges(text: string, sentence: Sentence, { values, draw }: Filling): boolean {
  const standIn = (name: string): string => {
    if (name.startsWith(DRAW)) return draw(name.slice(DRAW.length));
    if (name === "bot") return String(values.bot);
    return name === "player" || WORD_PARAMS.some((word) => word === name) ? "x" : "0";
  };
  return looksLikeResult(amidFigures(spell(text, standIn), sentence));
}

/** The sentence in a persona's words. Whatever was stored, it shows every value that the bot's own would. */
export function reword(text: string, sentence: Sentence, filling: Filling): string {
  const { values, draw } = filling;
  const usual = String(values.usual);
  if (forges(text, sentence, filling)) return usual;
  const offered = new Set<string>([...sentence.params, ...COMMON_PARAMS]);
  const said = spell(text, (name) => {
    if (name.startsWith(DRAW)) return draw(name.slice(DRAW.length));
    return offered.has(name) ? String(values[name] ?? "") : "";
  }).trim();
  if (said === "") return usual;
  if (isFollowed(text, sentence)) return `${said}\n${usual}`;
  // A verdict shares its line with the die, and a roll goes on from the end of its heading.
  if (sentence.topic === "verdicts") return oneLine(said);
  return sentence.id.startsWith("roll.") ? `${said} ` : said;
}

/** A die that would earn each verdict against 60, or with a d20 against 15. */
const PERCENTILES: TemplateValues = {
  critical: 1,
  special: 9,
  extreme: 9,
  hard: 25,
  success: 42,
  failure: 77,
  fumble: 100,
};
const TWENTIES: TemplateValues = { critical: 20, success: 16, failure: 7, fumble: 1 };

/** A text, or with none the bot's own sentence, among made-up figures like those that stand beside it in a reply. */
export function sampled(text: string | undefined, sentence: Sentence, filling: Filling): string {
  const said = text === undefined ? String(filling.values.usual) : reword(text, sentence, filling);
  const { id } = sentence;
  const key = id.slice(id.lastIndexOf(".") + 1);
  if (id.startsWith("level.")) return `D100=${PERCENTILES[key]}/60 ${said}`;
  if (id.startsWith("dnd.") && sentence.topic === "verdicts") return `D20=${TWENTIES[key]} ${said}`;
  return id.startsWith("roll.") ? `${said}2d6 = [3, 4] = 7` : said;
}

function canonicalName(typed: string, sentence: Sentence): string {
  const name = oneLine(typed);
  const folded = fold(name);
  const drawing = /^(?:draw|抽牌|抽) ?[:-] ?(?=.)/.exec(folded);
  if (drawing) return DRAW + name.slice(drawing[0].length);
  const offered = [...sentence.params, ...COMMON_PARAMS];
  const found = OTHER_SPELLINGS.get(folded) ?? offered.find((param) => param.toLowerCase() === folded);
  if (found !== undefined) return found;
  if (/^%|[?,]/.test(folded)) throw refusal(faultText.script);
  throw refusal(faultText.unknownParam, {
    name: `{${clip(name, 30)}}`,
    offered: offered.map((param) => `{${param}}`).join(" "),
  });
}

/** The text as it is stored. Throws a refusal that says what is wrong with it. */
export function checkedText(typed: string, sentence: Sentence): string {
  if (typed.length > 2 * LONGEST_TEXT) throw refusal(faultText.tooLong, { most: LONGEST_TEXT });
  const plain = printable(typed.replaceAll("\\n", "\n"))
    .replaceAll("｛", "{")
    .replaceAll("｝", "}")
    .replace(/#(?=\{DRAW-)/g, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (plain === "") throw refusal(faultText.empty);
  if (/[{}]/.test(plain.replace(PLACEHOLDER, ""))) throw refusal(faultText.braces);
  const text = plain.replace(PLACEHOLDER, (_whole, name: string) => `{${canonicalName(name, sentence)}}`);
  if (text.length > LONGEST_TEXT) throw refusal(faultText.tooLong, { most: LONGEST_TEXT });
  if (forges(text, sentence, { values: { bot: "x" }, draw: (): string => "x" })) throw refusal(faultText.likeResult);
  return text;
}
