import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import type { Line } from "../../cards/draft.ts";
import type { Warning } from "../../cards/harm.ts";
import { maximumName } from "../../cards/limits.ts";
import type { CardEntry, Unread } from "../../cards/string/entry.ts";
import { displayName, HP, SAN, termByKey } from "../../cards/vocabulary.ts";
import { explainDiceError, rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { render } from "../../dice/render.ts";
import { hasWorkedBonus } from "../../systems/dnd5e/card/bonuses.ts";
import { isAbility } from "../../systems/dnd5e/rules/abilities.ts";
import { sanityText } from "../../systems/percentile/sanity/messages.ts";
import { clip } from "../../text/clip.ts";
import type { Applied } from "./apply-entries.ts";
import { harmText } from "./messages/harm.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";
import { showCasting, showSave, showSkill, showValue, showVitals } from "./show-card.ts";

/** An import of more values than this is summed up, not listed. */
const MOST_LISTED = 12;
const CAPPED = [HP, SAN, "魔法值", "毅力"];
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
  if (hasWorkedBonus(card, name) && line.how === undefined) return showSkill(card, name, voice);
  const numbers = before === undefined || (before === after && line.how === undefined) ? after : `${before} → ${after}`;
  const label = displayName(card.game, name, voice);
  const shown = `${hasWorkedBonus(card, name) ? voice.say(stText.extraOf, { skill: label }) : label} ${numbers}`;
  const floored = line.how?.sign !== undefined && line.how.rolled.total < 0 ? voice.say(stText.floored) : "";
  return (
    shown +
    showWorking(line, voice) +
    floored +
    (cappedAt === undefined ? "" : voice.say(stText.capped, { maximum: cappedAt }))
  );
}

function showWarning(warning: Warning, voice: Voice): string {
  if (warning.kind === "broke") {
    const { point, next } = warning;
    return next === undefined
      ? voice.say(sanityText.brokeWithoutPow, { point })
      : voice.say(sanityText.broke, { point, next });
  }
  if (warning.kind === "indefinite")
    return voice.say(sanityText.indefinite, { lost: warning.lost, start: warning.start });
  if (warning.kind === "shock" || warning.kind === "agentShock" || warning.kind === "permanent")
    return voice.say(sanityText[warning.kind]);
  return "amount" in warning
    ? voice.say<{ most: number; amount: number; count: number }>(harmText[warning.kind], {
        most: warning.amount,
        amount: warning.amount,
        count: warning.amount,
      })
    : voice.say(harmText[warning.kind]);
}

/** What was stored that is not a number. */
function otherItems(card: Card, entries: readonly CardEntry[], { draft, saved }: Applied, voice: Voice): string[] {
  const trained = new Set(entries.flatMap((entry) => (entry.kind === "train" ? entry.name : [])));
  const listed = (name: string): boolean => draft.lines.some((line) => line.name === name && line.how === undefined);
  return [
    ...[...trained].map((name) =>
      isAbility(name) ? showSave(card, name, voice) : listed(name) ? undefined : showSkill(card, name, voice),
    ),
    entries.some(({ kind }) => kind === "casting") ? showCasting(card, voice) : undefined,
    ...saved.names.map((name) => showValue(card, name, voice)),
  ].filter((item) => item !== undefined);
}

/** HP, SAN and the like that the string left above their maximum. */
function overfull(before: Card, card: Card, lines: readonly Line[], voice: Voice): string[] {
  const label = (name: string): string => displayName(card.game, name, voice);
  return CAPPED.flatMap((name) => {
    const maximum = maximumName(card.game, name) ?? "";
    const [value, most] = [card.values.get(name), setOrDerived(card, maximum)];
    if (value === undefined || most === undefined || value <= most) return [];
    const isNew = most !== setOrDerived(before, maximum) || lines.some((line) => line.name === name && !line.how?.sign);
    if (!isNew) return [];
    return name === SAN
      ? voice.say(stText.tooSane, { value, most })
      : voice.say(stText.overfull, { name: label(name), value, most, maximum: label(maximum) });
  });
}

function notesOn(before: Card, card: Card, { draft, saved }: Applied, voice: Voice): string[] {
  const own = draft.lines.filter(({ name }) => !before.values.has(name) && termByKey(card.game, name) === undefined);
  const frozen = own.find(({ how }) => how?.sign === undefined && /d\d/i.test(how?.rolled.notation.source ?? ""));
  const tool = draft.lines.find(
    ({ name }) =>
      card.proficiencies.has(name) && !before.proficiencies.has(name) && termByKey(card.game, name) === undefined,
  );
  const conflicts = draft.conflicts.map(({ name, kept, dropped }, index) =>
    index < MOST_LISTED
      ? voice.say(stText.conflict, { name: displayName(card.game, name, voice), kept, dropped })
      : name,
  );
  const missing = saved.missing.filter((name) => showValue(card, name, voice) === undefined);
  return [
    ...(own.length > 0
      ? [voice.say(stText.ownNames, { names: someOf([...new Set(own.map(({ name }) => name))], voice) })]
      : []),
    ...(tool ? [voice.say(stText.noAbility, { name: tool.name })] : []),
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
    else if (entry.kind === "casting") names.add("施法属性");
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
    ...new Set(warnings.map((warning) => showWarning(warning, voice))),
    ...notesOn(before, card, applied, voice),
  ];
}
