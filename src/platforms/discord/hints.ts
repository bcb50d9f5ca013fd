import { CATALOGUE } from "../../catalogue.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { mayHoldCommand, type Reply } from "../../core/reply.ts";
import { mapShown } from "../../core/view.ts";
import { fold } from "../../text/fold.ts";
import { listing } from "./listing.ts";
import { type Spelling, slashSpellings } from "./slash-spellings.ts";

/** A dot that could open a command: not one inside a word, a number, an address or an ellipsis. */
const DOT = /(?<![\w./\\])\.(?=[^\s\d.])/g;
/** Enough to hold any head and the word after it. */
const LOOK_AHEAD = 48;
/** This much of a player's own text beside a command shows that the reply is only quoting them. */
const QUOTED = 3;

const LATIN = /[a-z]/;
/** What shows that the sentence goes on after a command. Anything else may be an argument. */
const GOES_ON = [
  /^(?:$|[\n,;:.!?)、"”]| [.(/]| - )/,
  /^ (?:to|and|or|then|for|if|in|with|first|again|here|is|as|alone|instead|takes|brings|shows|lists|explains|ends|starts)\b/,
  /^ (?:[或和可即的里会是后]|查看|撤销|恢复|获取|重新|录入|切换|清空|关闭|开启|修改|公开|逐步|每次|之后|进行|轮到|共用)/,
];

/** Gives those whose heads start as a text does. A help page names a hundred commands, and there are hundreds of heads. */
function byInitial<Item extends { readonly head: string }>(
  list: () => readonly Item[],
): (text: string) => readonly Item[] {
  let groups: Map<string, Item[]> | undefined;
  return (text: string): readonly Item[] => {
    if (groups === undefined) {
      groups = new Map();
      for (const item of list()) groups.set(item.head.charAt(0), [...(groups.get(item.head.charAt(0)) ?? []), item]);
    }
    return groups.get(text.charAt(0)) ?? [];
  };
}

const commandWords = byInitial(() =>
  CATALOGUE.commands.flatMap(({ words, joins }) => words.map((head) => ({ head, joins }))),
);
const spellings = byInitial(slashSpellings);

function goesOn(rest: string): boolean {
  return GOES_ON.some((pattern) => pattern.test(rest));
}

function startsWithWhole(text: string, head: string): boolean {
  return text.startsWith(head) && !(LATIN.test(head.slice(-1)) && LATIN.test(text.charAt(head.length)));
}

/** Letters may run on from some words, as in `.rd20`. Without a digit to show it, they spell something else: `.rtf`. */
function opensCommand(text: string): boolean {
  return commandWords(text).some(
    ({ head, joins }) =>
      startsWithWhole(text, head) ||
      (joins && text.startsWith(head) && /^(?:d\b|[a-z]{1,4}[-+]?\d)/.test(text.slice(head.length))),
  );
}

function suits({ takes }: Spelling, rest: string): boolean {
  if (goesOn(rest)) return takes === "nothing";
  const number = /^ \d+/.exec(rest)?.[0];
  if (takes === "number") return number !== undefined && goesOn(rest.slice(number.length));
  return takes === "text" && rest.startsWith(" ");
}

/** How a command that starts with `text` starts on Discord, and how much of `text` that takes the place of. */
function respell(text: string, isListed: (name: string) => boolean, voice: Voice): readonly [string, number] {
  const found = spellings(text).filter(({ head }) => startsWithWhole(text, head));
  // A shorter head would hand a subcommand's word to an option that is meant for something else.
  const length = found[0]?.head.length ?? 0;
  const spelling = found.find(
    (each) => each.head.length === length && isListed(each.name) && suits(each, text.slice(length)),
  );
  if (spelling === undefined) return ["/do ", 0];
  return [spelling.shown(voice), spelling.takes === "nothing" ? length : length + 1];
}

function isQuoted(text: string, at: number, own: string): boolean {
  const word = /^\.[^\s,;，。)）]{1,24}/.exec(text.slice(at, at + LOOK_AHEAD))?.[0] ?? ".";
  const end = at + word.length;
  return (
    (at >= QUOTED && own.includes(text.slice(at - QUOTED, end))) ||
    (end + QUOTED <= text.length && own.includes(text.slice(at, end + QUOTED)))
  );
}

function liesWithin(quote: string, text: string, at: number): boolean {
  const start = text.lastIndexOf(quote, at);
  return start >= 0 && at < start + quote.length;
}

export interface Surroundings {
  /** The games whose commands Discord lists. */
  readonly games?: string;
  /** The command that is being answered. */
  readonly typed?: string;
}

/** The text with each dot command spelled as Discord takes it: as its own slash command, or else through `/do`. */
function withSlashCommands(
  text: string,
  voice: Voice,
  { games, typed = "" }: Surroundings,
  quotes: readonly string[],
): string {
  const own = typed.trimStart().slice(1);
  let isListed: ((name: string) => boolean) | undefined;
  let spelled = "";
  let done = 0;
  for (const { index } of text.matchAll(DOT)) {
    const ahead = fold(text.slice(index + 1, index + 1 + LOOK_AHEAD));
    if (!opensCommand(ahead) || isQuoted(text, index, own)) continue;
    if (quotes.some((quote) => liesWithin(quote, text, index))) continue;
    isListed ??= listing(games);
    const [command, length] = respell(ahead, isListed, voice);
    spelled += text.slice(done, index) + command;
    done = index + 1 + length;
  }
  return spelled + text.slice(done);
}

/** Discord hears no dot command, so no reply there may advise one. */
export function withSlashHints(reply: Reply, voice: Voice, surroundings: Surroundings): Reply {
  return reply.verbatim || !mayHoldCommand(reply)
    ? reply
    : mapShown(reply, (text) => withSlashCommands(text, voice, surroundings, reply.quotes ?? []));
}
