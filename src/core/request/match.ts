import { groupBy } from "es-toolkit/array";
import { DiceError } from "../../dice/error.ts";
import { fold } from "../../text/fold.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Call, Command, Input } from "../command.ts";
import { spellMentions, withoutMarks } from "../mention.ts";
import { Refusal } from "../refusal.ts";
import { mapText } from "../slash.ts";
import { NEEDS_NO_PREFIX } from "../spelling.ts";
import type { Message } from "./message.ts";

/** A command that a message could be, with its parsed call or the reason that it could not be parsed. */
export interface Candidate {
  readonly command: Command;
  readonly input: Input;
  readonly call: Call | Refusal | DiceError;
  /** It was typed after `!`, and so counts only where the prefix setting is on. */
  readonly afterBang?: true;
}

/** All of a message that decides which command it is. */
type Typed = Pick<Message, "text" | "mentions" | "slash" | "addressed">;

const LONGEST_HEAD = 24;
const LONGEST_BARE = 120;
const INVISIBLE = /[\s\u200b-\u200f\u2060]/;
const ASKS_FOR_HELP = /^(?:help|帮助|\?)$/;

interface Worded {
  readonly word: string;
  readonly command: Command;
}

interface CommandIndex {
  /** By their first character. The longest come first, so that `.rab` is tried as `rab` before `ra` and `r`. */
  readonly words: Readonly<Partial<Record<string, readonly Worded[]>>>;
  readonly bare: readonly Command[];
}

const indexes = new WeakMap<Catalogue, CommandIndex>();

function indexOf(catalogue: Catalogue): CommandIndex {
  const known = indexes.get(catalogue);
  if (known !== undefined) return known;
  const { commands } = catalogue;
  const words = commands.flatMap((command) => command.words.map((word) => ({ word, command })));
  words.sort((a, b) => b.word.length - a.word.length);
  const index = {
    words: groupBy(words, ({ word }) => word.charAt(0)),
    bare: commands.filter((command) => command.bare !== undefined),
  };
  indexes.set(catalogue, index);
  return index;
}

/** The command words that the text starts with. */
function wordsOpening(head: string, { words }: CommandIndex): Worded[] {
  return words[head.charAt(0)]?.filter(({ word }) => head.startsWith(word)) ?? [];
}

export function isExplained(error: unknown): error is Refusal | DiceError {
  return error instanceof Refusal || error instanceof DiceError;
}

function candidateFor(command: Command, word: string, rest: string, tentative: boolean, message: Typed): Candidate[] {
  const mentions = command.takesMentions ? message.mentions : [];
  const clean = (typed: string): string =>
    (command.takesMentions ? typed : spellMentions(typed, message.mentions)).trim();
  const text = clean(rest);
  const input = { word, text, folded: fold(text), tentative, mentions };
  const filled = message.slash && { form: message.slash.form, values: mapText(message.slash.values, clean) };
  try {
    const call = command.prepare(input, filled);
    return call === undefined ? [] : [{ command, input, call }];
  } catch (error) {
    if (!isExplained(error)) throw error;
    return tentative ? [] : [{ command, input, call: error }];
  }
}

/** `.nn help` is `.help nn`, and renames nobody. A slash option that says "help" means the word itself. */
function helpAskedFor(head: string, message: Typed, index: CommandIndex): Candidate[] {
  if (message.slash !== undefined) return [];
  const asked = wordsOpening(head, index).find(({ word }) =>
    ASKS_FOR_HELP.test(withoutMarks(head.slice(word.length)).trim()),
  );
  if (asked === undefined || asked.command.ownHelp) return [];
  const [help] = wordsOpening("help", index);
  return help === undefined ? [] : candidateFor(help.command, help.word, asked.word, false, message);
}

function matchWords(body: string, prefixed: boolean, message: Typed, index: CommandIndex): Candidate[] {
  const head = fold(body.slice(0, LONGEST_HEAD));
  if (!prefixed && !head.startsWith(NEEDS_NO_PREFIX)) return [];
  const help = body.length <= LONGEST_HEAD ? helpAskedFor(head, message, index) : [];
  if (help.length > 0) return help;
  const found: Candidate[] = [];
  let claimed = 0;
  for (const { word, command } of wordsOpening(head, index)) {
    if (word.length < claimed) break;
    const next = head.charAt(word.length);
    const joined = /[a-z]/.test(next) && /[a-z]$/.test(word);
    if (joined && !command.joins) continue;
    const tentative = joined || (!prefixed && next !== "" && next !== " ");
    found.push(...candidateFor(command, word, body.slice(word.length), tentative, message));
    if (!tentative) claimed = word.length;
  }
  return found;
}

function withoutInvisibleEdges(text: string): string {
  let start = 0;
  let end = text.length;
  while (INVISIBLE.test(text.charAt(start))) start++;
  while (end > start && INVISIBLE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The commands that the message could be, likeliest first. None for chat. It touches no storage. */
export function match(message: Typed, catalogue: Catalogue): Candidate[] {
  const index = indexOf(catalogue);
  const text = withoutInvisibleEdges(message.text);
  const prefix = fold(text.charAt(0));
  if (prefix === "." || prefix === "/") return matchWords(text.slice(1).trimStart(), true, message, index);
  if (prefix === "!")
    return matchWords(text.slice(1), true, message, index).map((each) => ({ ...each, afterBang: true }));
  const byWord = matchWords(text, message.addressed === true, message, index);
  if (byWord.length > 0 || text.length > LONGEST_BARE) return byWord;
  const folded = fold(text);
  return index.bare.flatMap((command) =>
    command.bare?.(folded) ? candidateFor(command, "", text, true, message) : [],
  );
}
