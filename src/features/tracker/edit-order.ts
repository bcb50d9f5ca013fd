import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { mentionOf, spellMentions } from "../../core/mention.ts";
import { playerOf } from "../../core/player.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { checkedScore, requireRoomFor } from "./limits.ts";
import { trackerText } from "./messages/tracker.ts";
import { adderOf, clipName, identityOf, isName, tidyName } from "./names.ts";
import { entriesNamed, type Order, ownEntry, present, type TrackerEntry, withEntry, without } from "./order.ts";
import { orderOf, saveOrder } from "./records.ts";
import { requireMayEdit } from "./rights.ts";
import { vacancyNotes } from "./show.ts";

export function entryNames(order: Order): string[] {
  return present(order).map(({ name }) => name);
}

function personNamed(typed: string, mentions: readonly Person[]): Person | undefined {
  return typed.length === 1 ? mentionOf(typed, mentions) : undefined;
}

function isNumber(typed: string): boolean {
  return /^\d+$/.test(fold(typed));
}

/** By mention, by name, or else by its number in the list. */
function findEntry(order: Order, typed: string, mentions: readonly Person[]): TrackerEntry | undefined {
  const person = personNamed(typed, mentions);
  if (person !== undefined) return ownEntry(order, person.id);
  const [entry, namesake] = entriesNamed(order, typed);
  if (namesake !== undefined) throw refusal(trackerText.namesakes, { name: namesake.name });
  return entry ?? (isNumber(typed) ? present(order)[Number(fold(typed)) - 1] : undefined);
}

function unknownEntry(order: Order, typed: string, mentions: readonly Person[]): Refusal {
  const name = clipName(spellMentions(typed, mentions));
  const near = nearNames(name, entryNames(order));
  return near.length > 0
    ? refusal(trackerText.misspelt, { typed: name, near })
    : refusal(trackerText.unknown, { typed: name });
}

/** Who `.init set` is for, and their new score. */
export interface Placing {
  readonly name: string;
  readonly score: number;
  /** The name came in an option of its own, and so may hold any mark. */
  readonly nameIsExact?: true;
}

function newEntry(
  context: Context,
  { name, nameIsExact }: Placing,
  mentions: readonly Person[],
): Omit<TrackerEntry, "score"> {
  const person = personNamed(name, mentions);
  if (person !== undefined) return identityOf(playerOf(context, person));
  if (isNumber(name) || !(nameIsExact || isName(name))) throw unknownEntry(orderOf(context), name, mentions);
  return {
    name: tidyName(nameIsExact ? spellMentions(name, mentions) : context.unread.name(name)),
    addedBy: adderOf(context),
  };
}

export function readPlacing(order: Order, text: string, mentions: readonly Person[]): Placing {
  const folded = fold(text);
  const digits = /-?(?<!\d)\d+$/.exec(folded)?.[0] ?? "";
  const gap = /(?<![\s:=])[\s:=]+$/.exec(folded.slice(0, folded.length - digits.length))?.[0] ?? "";
  const name = text.slice(0, text.length - digits.length - gap.length);
  // With no gap, `goblin116` and `goblin-2` could be cut in several places.
  const unclear = gap === "" && (findEntry(order, name, mentions) === undefined || digits.startsWith("-"));
  if (digits === "" || name === "" || unclear || /[-+]$/.test(fold(name))) throw refusal(trackerText.setUsage);
  return { name, score: Number(digits) };
}

export function setScore(context: Context, before: Order, placing: Placing, mentions: readonly Person[]): Outcome {
  const old = findEntry(before, placing.name, mentions);
  if (old !== undefined) requireMayEdit(context, old);
  const entry = { ...(old ?? newEntry(context, placing, mentions)), score: checkedScore(placing.score) };
  const order = withEntry(before, entry, old);
  requireRoomFor(present(order).length);
  const reply = old
    ? context.voice.say(trackerText.changed, { name: old.name, before: old.score, after: entry.score })
    : context.voice.say(trackerText.added, { name: entry.name, score: entry.score });
  return { reply, changes: saveOrder(context, order) };
}

export function removeEntries(context: Context, before: Order, text: string, mentions: readonly Person[]): Outcome {
  const { voice } = context;
  requireRoomFor(text.match(/[^\s,，、;；]+/g)?.length ?? 0);
  const find = (typed: string): TrackerEntry | undefined => findEntry(before, typed, mentions);
  // A name may hold spaces or commas, so the text is cut only where it does not name an entry as it stands.
  const cut = (whole: string, at: RegExp): string[] =>
    find(whole) ? [whole] : whole.split(at).flatMap((part) => part.trim() || []);
  const words = cut(text, /[,，、;；]|(?=[\ufdd0-\ufdef])|(?<=[\ufdd0-\ufdef])/).flatMap((part) => {
    const parts = cut(part, /\s+/);
    // `goblin 3`, with no such entry, must not remove both the goblin and whoever is third.
    const numbers = parts.filter(isNumber).length;
    return parts.some(find) && (numbers === 0 || numbers === parts.length) ? parts : [part];
  });
  if (words.length === 0) throw refusal(trackerText.usage);
  const found = words.map((word) => {
    const entry = find(word);
    if (entry === undefined) throw unknownEntry(before, word, mentions);
    requireMayEdit(context, entry);
    return entry;
  });
  const order = without(before, found);
  const notes = present(order).length === 0 ? [voice.say(trackerText.nowEmpty)] : vacancyNotes(order, voice);
  const names = [...new Set(found)].map(({ name }) => name);
  return {
    reply: [voice.say(trackerText.removed, { names }), ...notes].join("\n"),
    changes: saveOrder(context, order),
  };
}
