import type { Context } from "../../core/context.ts";
import { mentionOf } from "../../core/mention.ts";
import { playerText } from "../../core/messages/player.ts";
import { splitAtReason } from "../../core/phrases/reason.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { type Suggestions, spaced } from "../../core/slash.ts";
import { fold, nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import {
  type Combatant,
  clipName,
  combatantsOf,
  MOST_ENTRIES,
  orderOf,
  orderReads,
  present,
  type TrackerEntry,
  trackerReads,
} from "../tracker/index.ts";
import { targetLabels, targetText } from "./messages/targets.ts";
import type { TypedTargets } from "./target-phrase.ts";

const MOST_CANDIDATES = 12;
const MOST_NAME_WORDS = 8;
const WORD = /[\ufdd0-\ufdef]|[,，、]|[^\s,，、\ufdd0-\ufdef]+/g;
const COMMA = /^[,，、]$/;
const CALLER = ["me", "self", "我", "自己"];

type Member = TrackerEntry | Person;

/** The names in the order, folded once for all the words of a command. */
type KeyedOrder = readonly { readonly entry: TrackerEntry; readonly key: string }[];

function keyedOrder(context: Context): KeyedOrder {
  return present(orderOf(context)).map((entry) => ({ entry, key: keyOf(entry.name) }));
}

function keyOf(name: string): string {
  return nameKey(name).replace(/[,、]/g, "");
}

function listed(order: KeyedOrder): { names: string[]; more: boolean } {
  const names = order.slice(0, MOST_CANDIDATES).map(({ entry }) => entry.name);
  return { names, more: order.length > names.length };
}

function unknown(order: KeyedOrder, word: string): Refusal {
  const typed = clipName(word);
  if (/^[@＠]/.test(word)) return refusal(playerText.notAMention);
  if (order.length === 0) return refusal(targetText.noFight, { typed });
  const near = nearNames(
    typed,
    order.map(({ entry }) => entry.name),
  );
  const likely = order.filter(({ entry }) => near.includes(entry.name));
  const others = order.filter((each) => !likely.includes(each));
  return refusal(targetText.unknown, { typed, ...listed([...likely, ...others]) });
}

/** The entries that these words name whole, or else, unless `exactly`, those whose names start with them. */
function entriesFor(order: KeyedOrder, words: readonly string[], exactly: boolean): KeyedOrder {
  // `goblin1 2` is two names, and must not find goblin12.
  if (/\d \d/.test(fold(words.join(" ")))) return order.filter(({ entry }) => entry.name === words.join(" "));
  const key = keyOf(words.join("")).replace(/^@/, "");
  const whole = order.filter((each) => each.key === key);
  if (whole.length > 0 || exactly || key === "" || words.some((word) => COMMA.test(word))) return whole;
  // With goblin1 gone, `goblin1` must not find goblin12 either.
  return order.filter((each) => each.key.startsWith(key) && !/^\d\d/.test(each.key.slice(key.length - 1)));
}

/** How many of the words could still be one name, which is nearly always only the first. */
function wordsInName(order: KeyedOrder, words: readonly string[]): number {
  const beyond = words.findIndex((_, index) => {
    const key = keyOf(words.slice(0, index + 1).join("")).replace(/^@/, "");
    return index > 0 && !order.some((each) => each.key.startsWith(key));
  });
  return beyond < 0 ? words.length : beyond;
}

interface Step {
  readonly member: Member;
  readonly words: number;
}

/** The target that the words start with. The longest whole name wins, and only then the start of a name. */
function firstTarget(
  context: Context,
  order: KeyedOrder,
  words: readonly string[],
  { mentions, exactly }: { readonly mentions: readonly Person[]; readonly exactly: boolean },
): Step | undefined {
  const [first = ""] = words;
  const person = first.length === 1 ? mentionOf(first, mentions) : undefined;
  if (person !== undefined) return { member: person, words: 1 };
  for (let count = wordsInName(order, words); count > 0; count--) {
    const taken = words.slice(0, count);
    const isCaller = count === 1 && CALLER.includes(nameKey(first));
    const found = entriesFor(order, taken, exactly || isCaller);
    if (found.length > 1) throw refusal(targetText.several, { typed: clipName(taken.join(" ")), ...listed(found) });
    if (found[0] !== undefined) return { member: found[0].entry, words: count };
    if (isCaller) return { member: context.from, words: 1 };
  }
  return undefined;
}

/** The targets that a text starts with, and the words after them. From the `exactFrom`th on, a name must be whole. */
export function leadingTargets(
  context: Context,
  { text, mentions }: TypedTargets,
  exactFrom: number,
): { readonly members: Member[]; readonly rest: string } {
  const order = keyedOrder(context);
  const found = [...text.matchAll(WORD)];
  const words = found.map(([word]) => word);
  const members: Member[] = [];
  let at = 0;
  while (at < words.length) {
    const exactly = members.length >= exactFrom;
    const ahead = words.slice(at, at + MOST_NAME_WORDS);
    const isComma = COMMA.test(words[at] ?? "");
    const step = isComma ? undefined : firstTarget(context, order, ahead, { mentions, exactly });
    if (step === undefined && !isComma) break;
    if (step !== undefined) members.push(step.member);
    if (members.length > MOST_ENTRIES) throw refusal(targetText.tooMany, { most: MOST_ENTRIES });
    at += step?.words ?? 1;
  }
  return { members, rest: text.slice(found[at]?.index ?? text.length) };
}

export function unknownTarget(context: Context, rest: string): Refusal {
  return unknown(keyedOrder(context), rest.match(WORD)?.[0] ?? "");
}

/** Each of them once, however often or in whichever ways they were named. */
export function distinctCombatants(context: Context, members: readonly Member[]): Combatant[] {
  const all = combatantsOf(context, members);
  const distinct = [...new Map(all.map((each) => [each.player?.id ?? each.entry, each])).values()];
  const cardIds = distinct.flatMap(({ player }) => player?.record?.id ?? []);
  if (new Set(cardIds).size < cardIds.length) throw refusal(playerText.partySharesCard);
  return distinct;
}

/** Refuses unless every word names exactly one target. */
export function requireTargets(context: Context, typed: TypedTargets): Combatant[] {
  const { members, rest } = leadingTargets(context, typed, Number.POSITIVE_INFINITY);
  if (rest !== "") throw unknownTarget(context, rest);
  if (members.length > 0) return distinctCombatants(context, members);
  const order = keyedOrder(context);
  throw order.length === 0 ? refusal(targetText.noneNamed) : refusal(targetText.choose, listed(order));
}

/** Takes out the words, after the first, that are whole names in the order: the targets of someone who left out `-t`. */
export function takeNamedTargets(
  context: Context,
  text: string,
): { readonly rest: string; readonly targets: TypedTargets | undefined } {
  const { command, reason } = splitAtReason(text);
  const [first = "", ...later] = command.trim().split(/\s+/);
  // A number, or a word with no letter, is far more likely a value than an entry that someone called so.
  const possible = later.filter((word) => /\p{L}/u.test(word));
  if (possible.length > 0) context.records.need(trackerReads(context));
  const keys = new Set(possible.length > 0 ? keyedOrder(context).map(({ key }) => key) : []);
  const names = possible.filter((word) => keys.has(keyOf(word)));
  if (names.length === 0) return { rest: text, targets: undefined };
  const rest = spaced(first, ...later.filter((word) => !names.includes(word)), reason && `; ${reason}`);
  return { rest, targets: { text: names.join(","), mentions: [] } };
}

/** Names alone, which every player can see in the order. After a comma or a whole name it offers the next target. */
export const targetNames: Suggestions = {
  reads: orderReads,
  list(context: Context, typed: string): string[] {
    const names = present(orderOf(context)).map(({ name }) => name);
    const parts = typed.split(/[,，、]/).map((part) => part.trim());
    const after = (chosen: readonly string[]): string[] =>
      names.filter((name) => !chosen.includes(name)).map((name) => [...chosen, name].join(", "));
    return [...after(parts.slice(0, -1)), ...(names.includes(parts.at(-1) ?? "") ? after(parts) : [])];
  },
};

export const targetOption = { type: "text", label: targetLabels.target, suggest: targetNames } as const;
