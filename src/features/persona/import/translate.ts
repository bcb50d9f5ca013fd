// Turns one text of SealDice or OlivaDice into one of ours. Nothing in it is ever evaluated.
import { refusal } from "../../../core/refusal.ts";
import { clip } from "../../../text/clip.ts";
import { isMedia } from "../../decks/index.ts";
import { faultText, importText } from "../messages.ts";
import type { Sentence } from "../sentences.ts";
import { COMMON_PARAMS } from "../template.ts";
import { DROPPED, RESULTS, VARIABLES } from "./keys.ts";

const LONGEST_SOURCE = 2000;
const DEEPEST_REFERENCE = 3;
const BRACED = /(#?\{[^{}]*\})/;
/** What is left hanging at the end of a heading once the result is cut from it. */
const HANGING = " \n:：,，=";

/** Gives the first text under another key of the same file. */
export type Lookup = (key: string) => string | undefined;

export interface Translated {
  readonly text: string;
  /** Words that followed the result are lost. */
  readonly shortened: boolean;
}

/** The pieces of a text, with the texts that it refers to in their places. Those in braces are at the odd positions. */
function piecesOf(source: string, sentence: Sentence, lookup: Lookup): string[] {
  let text = source;
  for (let depth = 0; depth < DEEPEST_REFERENCE && text.length <= LONGEST_SOURCE; depth++) {
    text = text.replace(/\{([^{}]*)\}/g, (whole, inside: string) => {
      const name = inside.trim();
      if (name === "$t原因句子")
        return sentence.params.includes("reason") ? (lookup("核心:骰点_原因") ?? "（{$t原因}）") : "";
      const isOther = name.includes(":") && !VARIABLES.has(name) && !DROPPED.has(name);
      return (isOther ? lookup(name)?.slice(0, LONGEST_SOURCE) : undefined) ?? whole;
    });
  }
  if (text.length > LONGEST_SOURCE) throw refusal(importText.tooLong);
  // OlivaDice shows the target in brackets of its own, and here it stands beside the die.
  return text.replace(/\[\{tSkillValue\}\]|[:：] ?\{tSkillValue\}/g, "").split(BRACED);
}

function placeholderFor(braced: string, sentence: Sentence): string {
  if (braced === "#{SPLIT}") return "\n";
  if (braced.startsWith("#{DRAW-")) return braced;
  const name = braced.slice(braced.indexOf("{") + 1, -1).trim();
  const hash = braced.startsWith("#") ? "#" : "";
  if (name === "常量:APPNAME") return `${hash}{bot}`;
  // The bot shows a check's reason itself, which is all that this condition is ever for.
  if (DROPPED.has(name) || /^\$t原因 ?\?/.test(name)) return hash;
  const offered: readonly string[] = [...sentence.params, ...COMMON_PARAMS];
  // In these sentences `name` is a log's or a card's, not a player's.
  const isOfThing = /^(?:log|sheet\.pc|deck)\./.test(sentence.id) && /玩家|tName/.test(name);
  const ours = VARIABLES.get(name)?.find((param) => offered.includes(param) && !(isOfThing && param === "name"));
  if (ours !== undefined) return name === "$t玩家" ? `${hash}<{${ours}}>` : `${hash}{${ours}}`;
  if (VARIABLES.get(name)?.includes("skill")) return hash;
  if (!/^[$\p{L}\d_:]+$/u.test(name)) throw refusal(faultText.script);
  throw refusal(importText.unknownVariable, { name: clip(name, 30) });
}

function withoutMedia(text: string): string {
  return text.replace(/\[([^[\]]*)\]/g, (whole, inside: string) => (isMedia(inside) ? "" : whole));
}

function withoutHanging(text: string): string {
  let end = text.length;
  while (end > 0 && HANGING.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Throws a refusal that says why the text cannot be used. */
export function translate(source: string, sentence: Sentence, lookup: Lookup): Translated {
  const pieces = piecesOf(source, sentence, lookup).map((piece) => piece.replaceAll("\\n", "\n"));
  const cut = pieces.findIndex((piece, at) => at % 2 === 1 && RESULTS.has(piece.slice(1, -1).trim()));
  const used = cut < 0 ? pieces : pieces.slice(0, cut);
  if (used.some((piece, at) => at % 2 === 0 && piece.includes("{%"))) throw refusal(faultText.script);
  const whole = used
    .map((piece, at) => (at % 2 === 0 ? withoutMedia(piece) : placeholderFor(piece, sentence)))
    .join("")
    .replace(/""|“”|「」|\[\]/g, "")
    .replace(/\n\n+/g, "\n");
  const isHeading = cut >= 0 || /heading$/i.test(sentence.id);
  const shortened = cut >= 0 && pieces.slice(cut).some((piece, at) => at % 2 === 1 && /\p{L}/u.test(piece));
  return {
    text: isHeading
      ? withoutHanging(whole)
          .replace(/\n?D100$/i, "")
          .replace(/[:：]$/, "")
      : whole,
    shortened,
  };
}
