import { CASTING, type Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import type { Line } from "../../cards/draft.ts";
import { maximumName } from "../../cards/limits.ts";
import type { CardEntry, Reading } from "../../cards/string/entry.ts";
import { displayName, HP, termByKey, termsOf } from "../../cards/vocabulary.ts";
import { rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { render } from "../../dice/render.ts";
import { clip } from "../../text/clip.ts";
import type { Applied } from "./apply-entries.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";
import { showHeld, showNote, showRoll, showValue, showVitals } from "./show-card.ts";
import { someOf } from "./some-of.ts";
import { explainUnread, listLeftOut } from "./st-unread.ts";

/** An import of more values than this is summed up, not listed. */
const MOST_LISTED = 12;
const LONGEST_WORKING = 120;

function showWorking({ how }: Line, voice: Voice): string {
  if (how === undefined) return "";
  const { sign, rolled } = how;
  const mark = sign === undefined ? "" : sign > 0 ? "+" : "-";
  if (rolled.notation.root.kind === "constant") return voice.say(stText.working, { text: `${mark}${rolled.total}` });
  const full = render(rolled, rollWords(voice));
  const working =
    full.length > LONGEST_WORKING ? `${clip(rolled.notation.source, LONGEST_WORKING)} = ${rolled.total}` : full;
  return voice.say(stText.working, {
    text: sign === undefined ? working : voice.say(sign > 0 ? stText.plus : stText.minus, { working }),
  });
}

function showLine(card: Card, line: Line, voice: Voice): string {
  const { name, before, after, cappedAt } = line;
  const part = card.rules.sheet?.partName?.(card, name, voice);
  const isPart = part !== undefined || card.rules.sheet?.isInRows?.(name);
  const whole = isPart && line.how === undefined ? showHeld(card, name, voice) : undefined;
  if (whole !== undefined) return whole;
  const numbers = before === undefined || (before === after && line.how === undefined) ? after : `${before} → ${after}`;
  const shown = `${part ?? displayName(card.rules, name, voice)} ${numbers}`;
  const floored = line.how?.sign !== undefined && line.how.rolled.total < 0 ? voice.say(stText.floored) : "";
  return (
    shown +
    showWorking(line, voice) +
    floored +
    (cappedAt === undefined ? "" : voice.say(stText.capped, { maximum: cappedAt }))
  );
}

/** What was stored that is not a number. */
function otherItems(card: Card, entries: readonly CardEntry[], { draft, saved }: Applied, voice: Voice): string[] {
  const trained = new Set(entries.flatMap((entry) => (entry.kind === "train" ? entry.name : [])));
  const listed = (name: string): boolean => draft.lines.some((line) => line.name === name && line.how === undefined);
  return [
    ...[...trained].map((name) => card.rules.sheet?.trained?.(card, name, listed(name), voice)),
    entries.some(({ kind }) => kind === "casting") ? showHeld(card, CASTING, voice) : undefined,
    ...saved.names.map((name) => showRoll(card, name, voice) ?? showValue(card, name, voice)),
    ...new Set(entries.map((entry) => (entry.kind === "note" ? showNote(card, entry.name, voice) : undefined))),
  ].filter((item) => item !== undefined);
}

/** The values that the string left above their maximum. */
function overfull(before: Card, card: Card, lines: readonly Line[], voice: Voice): string[] {
  const label = (name: string): string => displayName(card.rules, name, voice);
  return termsOf(card.rules).flatMap(({ name }) => {
    const value = card.values.get(name);
    if (value === undefined) return [];
    const maximum = maximumName(card.rules, name) ?? "";
    const most = setOrDerived(card, maximum);
    if (most === undefined || value <= most) return [];
    const isNew = most !== setOrDerived(before, maximum) || lines.some((line) => line.name === name && !line.how?.sign);
    if (!isNew) return [];
    const aboveCeiling = card.rules.ceilings?.get(name);
    return aboveCeiling
      ? voice.say(aboveCeiling, { value, most })
      : voice.say(stText.overfull, { name: label(name), value, most, maximum: label(maximum) });
  });
}

function notesOn(before: Card, card: Card, { draft, saved }: Applied, voice: Voice): string[] {
  const own = draft.lines.filter(
    ({ name }) =>
      !before.values.has(name) && termByKey(card.rules, name) === undefined && !card.rules.sheet?.isInRows?.(name),
  );
  const frozen = own.find(({ how }) => how?.sign === undefined && /d\d/i.test(how?.rolled.notation.source ?? ""));
  const conflicts = draft.conflicts.map(({ name, kept, dropped }, index) =>
    index < MOST_LISTED
      ? voice.say(stText.conflict, { name: displayName(card.rules, name, voice), kept, dropped })
      : name,
  );
  const missing = saved.missing.filter((name) => showValue(card, name, voice) === undefined);
  return [
    ...(own.length > 0
      ? [voice.say(stText.ownNames, { names: someOf([...new Set(own.map(({ name }) => name))], voice) })]
      : []),
    ...(card.rules.sheet?.notes?.(before, card, draft.lines, voice) ?? []),
    ...(frozen?.how
      ? [voice.say(stText.rolledOnce, { name: frozen.name, notation: frozen.how.rolled.notation.source })]
      : []),
    ...(conflicts.length > 0 ? [voice.say(stText.conflicts, { list: someOf(conflicts, voice) })] : []),
    ...(missing.length > 0 ? [voice.say(stText.missing, { names: someOf(missing, voice) })] : []),
    ...overfull(before, card, draft.lines, voice),
  ];
}

/** A value counts once, however many of its aliases the string held. */
function countStored(entries: readonly CardEntry[]): number {
  const names = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "set") names.add(entry.name.name);
    else if (entry.kind === "train") names.add(entry.name);
    else if (entry.kind === "save") names.add(`&${entry.name}`);
    else if (entry.kind === "note") names.add(`#${entry.name}`);
    else if (entry.kind === "casting") names.add(CASTING);
  }
  return names.size;
}

/** Damage and lost Sanity often exceed what is left, and have warnings of their own. What is spent does not. */
function shortfalls({ rules }: Card, lines: readonly Line[], voice: Voice): string[] {
  return lines.flatMap(({ name, before = 0, short }) =>
    short === undefined || name === HP || rules.ceilings?.has(name)
      ? []
      : voice.say(stText.notEnough, { name: displayName(rules, name, voice), had: before, short }),
  );
}

function nearNamesRead({ rules }: Card, entries: readonly CardEntry[], voice: Voice): string[] {
  const pairs = entries.flatMap((entry) =>
    "name" in entry && typeof entry.name === "object" && entry.name.near !== undefined
      ? `${entry.name.near} → ${displayName(rules, entry.name.name, voice)}`
      : [],
  );
  return pairs.length === 0 ? [] : [voice.say(stText.readAs, { names: someOf([...new Set(pairs)], voice) })];
}

/** What was stored, and what was changed or rolled. */
function summary(who: string, card: Card, { entries, isBlock }: Reading, applied: Applied, voice: Voice): string[] {
  const { draft, saved } = applied;
  const shown = (worked: boolean): string[] =>
    draft.lines.filter(({ how }) => (how !== undefined) === worked).map((line) => showLine(card, line, voice));
  const count = countStored(entries);
  const worked = shown(true);
  if (count === 0 && worked.length > 1) return [voice.say(stText.severalLines, { who, lines: worked.join("\n") })];
  if (count === 0 && worked.length > 0) return [voice.say(stText.oneLine, { who, line: worked.join("") })];
  if (count <= MOST_LISTED) {
    const stored = [...new Set(shown(false)), ...otherItems(card, entries, applied, voice)].join(
      voice.say(sheetText.gap),
    );
    return [voice.say(stText.stored, { who, count }), stored, ...worked];
  }
  const attacks = isBlock ? saved.names.flatMap((name) => showRoll(card, name, voice) ?? []) : [];
  return [voice.say(stText.storedMany, { who, count }), showVitals(card, voice), someOf(attacks, voice), ...worked];
}

/** The reply to a text that was applied, a line at a time. */
export interface Report {
  readonly lines: readonly string[];
  /** What may not have been read as meant. These are not among the lines. */
  readonly warnings: readonly string[];
  /** Too many values were stored to list, so the first line says where to see them. */
  readonly isAbridged?: boolean;
}

/** What a reader should know of how a text was taken, without what it stored. */
export function remarksOn(
  [before, card]: readonly [Card, Card],
  reading: Reading,
  applied: Applied,
  voice: Voice,
): Report {
  const { entries, unread, reason, warnings = [] } = reading;
  const { draft } = applied;
  const lines = [
    reason === undefined ? "" : voice.say(stText.reason, { reason }),
    ...new Set(draft.warnings.map((warning) => warning(voice))),
    ...nearNamesRead(card, entries, voice),
    ...notesOn(before, card, applied, voice),
    ...listLeftOut(unread, voice),
  ];
  return {
    lines: lines.filter((line) => line !== ""),
    warnings: [
      ...explainUnread(unread, voice),
      ...warnings.map((warning) => warning(voice)),
      ...shortfalls(card, draft.lines, voice),
    ],
  };
}

export function reportOn(
  who: string,
  cards: readonly [Card, Card],
  reading: Reading,
  applied: Applied,
  voice: Voice,
): Report {
  const { lines, warnings } = remarksOn(cards, reading, applied, voice);
  return {
    lines: [...summary(who, cards[1], reading, applied, voice).filter((line) => line !== ""), ...lines],
    warnings,
    isAbridged: countStored(reading.entries) > MOST_LISTED,
  };
}
