import { CASTING, type Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import type { Line } from "../../cards/draft.ts";
import { maximumName } from "../../cards/limits.ts";
import type { CardEntry, Unread } from "../../cards/string/entry.ts";
import { displayName, termByKey, termsOf } from "../../cards/vocabulary.ts";
import { explainDiceError, rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { render } from "../../dice/render.ts";
import { clip } from "../../text/clip.ts";
import type { Applied } from "./apply-entries.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";
import { showHeld, showValue, showVitals } from "./show-card.ts";

/** An import of more values than this is summed up, not listed. */
const MOST_LISTED = 12;
const MOST_EXPLAINED = 5;
const LONGEST_WORKING = 120;

/** The first few, and how many more there are. */
export function someOf(items: readonly string[], voice: Voice, most = MOST_LISTED): string {
  return (
    items.slice(0, most).join(voice.say(sheetText.gap)) +
    (items.length > most ? voice.say(sheetText.more, { count: items.length - most }) : "")
  );
}

/** Every part that was not read. The first few that have a particular cause are explained. */
export function explainUnread(unread: readonly Unread[], voice: Voice): string[] {
  const explained = unread
    .filter(({ cause }) => cause.kind !== "unreadable")
    .filter(({ cause }, index) => index < MOST_EXPLAINED || cause.kind === "gaveUp");
  const lines = explained.map(({ text, cause }) => {
    if (cause.kind === "notation")
      return voice.say(stText.notation, { part: text, why: explainDiceError(cause.error, voice) });
    if (cause.kind === "game") return voice.say(cause.why, { part: text });
    if (cause.kind === "range") return voice.say(stText.range, { part: text, min: cause.min, max: cause.max });
    if (cause.kind === "unset") return voice.say(stText.noValue, { name: cause.name });
    if (cause.kind !== "ambiguous")
      return cause.kind === "unreadable" ? text : voice.say(stText[cause.kind], { part: text });
    const asOne = voice.say(stText.ambiguous, { part: text, whole: cause.whole });
    return cause.apart ? `${asOne}\n${voice.say(stText.ambiguousApart, { apart: cause.apart })}` : asOne;
  });
  const rest = unread.filter((part) => !explained.includes(part)).map(({ text }) => text);
  return rest.length === 0
    ? lines
    : [voice.say(stText.unreadable, { parts: rest.join(voice.say(stText.between)) }), ...lines];
}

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
  const whole = part !== undefined && line.how === undefined ? showHeld(card, name, voice) : undefined;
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
    ...saved.names.map((name) => showValue(card, name, voice)),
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
  const own = draft.lines.filter(({ name }) => !before.values.has(name) && termByKey(card.rules, name) === undefined);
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
    else if (entry.kind === "casting") names.add(CASTING);
  }
  return names.size;
}

/** The reply to a string that was applied, a line at a time. */
export function reportOn(
  who: string,
  [before, card]: readonly [Card, Card],
  entries: readonly CardEntry[],
  applied: Applied,
  voice: Voice,
): string[] {
  const { lines, warnings } = applied.draft;
  const shown = (worked: boolean): string[] =>
    lines.filter(({ how }) => (how !== undefined) === worked).map((line) => showLine(card, line, voice));
  const count = countStored(entries);
  const summed = count > MOST_LISTED;
  const stored = summed
    ? showVitals(card, voice)
    : [...shown(false), ...otherItems(card, entries, applied, voice)].join(voice.say(sheetText.gap));
  const worked = shown(true);
  return [
    ...(count === 0 && worked.length > 0
      ? [
          worked.length > 1
            ? voice.say(stText.severalLines, { who, lines: worked.join("\n") })
            : voice.say(stText.oneLine, { who, line: worked.join("") }),
        ]
      : [
          voice.say(summed ? stText.storedMany : stText.stored, { who, count }),
          ...(stored === "" ? [] : [stored]),
          ...worked,
        ]),
    ...new Set(warnings.map((warning) => warning(voice))),
    ...notesOn(before, card, applied, voice),
  ];
}
