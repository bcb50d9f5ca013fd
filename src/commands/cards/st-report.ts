import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import type { Line } from "../../cards/draft.ts";
import type { Warning } from "../../cards/harm.ts";
import { maximumName } from "../../cards/limits.ts";
import type { Entry, Unread } from "../../cards/string/entry.ts";
import { displayName, termByKey } from "../../cards/vocabulary.ts";
import { render } from "../../dice/render.ts";
import { rollWords } from "../../i18n/dice.ts";
import { harmText } from "../../i18n/harm.ts";
import type { Locale } from "../../i18n/locale.ts";
import { sheetText } from "../../i18n/sheet.ts";
import { stText } from "../../i18n/st.ts";
import { isSkill } from "../../rules/d20/abilities.ts";
import { clip } from "../../text/clip.ts";
import type { Applied } from "./apply-entries.ts";
import { showCasting, showSave, showSkill, showValue, showVitals } from "./sheet.ts";

/** An import of more values than this is summed up, not listed. */
const MOST_LISTED = 12;
const MOST_EXPLAINED = 5;
const LONGEST_WORKING = 120;

/** The first few, and how many more there are. */
export function someOf(items: readonly string[], locale: Locale, most = MOST_LISTED): string {
  const say = sheetText[locale];
  return items.slice(0, most).join(say.gap) + (items.length > most ? say.more(items.length - most) : "");
}

/** Every part that was not read. The first few that have a particular cause are explained. */
export function explainUnread(unread: readonly Unread[], locale: Locale): string[] {
  const say = stText[locale];
  const explained = unread.filter(({ cause }) => cause.kind !== "unreadable").slice(0, MOST_EXPLAINED);
  const lines = explained.map(({ text, cause }) => {
    if (cause.kind === "range") return say.range(text, cause.min, cause.max);
    return cause.kind === "ambiguous" ? say.ambiguous(text, cause.whole, cause.apart) : say[cause.kind](text);
  });
  const rest = unread.filter((part) => !explained.includes(part)).map(({ text }) => text);
  return rest.length === 0 ? lines : [say.unreadable(rest.join(say.between)), ...lines];
}

function showWorking({ how }: Line, locale: Locale): string {
  if (how === undefined) return "";
  const { sign, rolled } = how;
  const mark = sign === undefined ? "" : sign > 0 ? "+" : "-";
  if (rolled.notation.root.kind === "constant") return stText[locale].working(`${mark}${rolled.total}`);
  const full = render(rolled, rollWords[locale]);
  const working =
    full.length > LONGEST_WORKING ? `${clip(rolled.notation.source, LONGEST_WORKING)} = ${rolled.total}` : full;
  return stText[locale].working(sign === undefined ? working : stText[locale].signed(sign, working));
}

function showLine(card: Card, line: Line, locale: Locale): string {
  const { name, before, after, cappedAt } = line;
  const say = stText[locale];
  if (card.game === "dnd" && isSkill(name) && line.how === undefined) return showSkill(card, name, locale);
  const numbers = before === undefined || (before === after && line.how === undefined) ? after : `${before} → ${after}`;
  const label = displayName(card.game, name, locale);
  const shown = `${card.game === "dnd" && isSkill(name) ? say.extraOf(label) : label} ${numbers}`;
  return shown + showWorking(line, locale) + (cappedAt === undefined ? "" : say.capped(cappedAt));
}

function showWarning(warning: Warning, locale: Locale): string {
  const say = harmText[locale];
  return "amount" in warning ? say[warning.kind](warning.amount) : say[warning.kind];
}

/** What was stored that is not a number. */
function otherItems(card: Card, entries: readonly Entry[], { draft, saved }: Applied, locale: Locale): string[] {
  const trained = new Set(entries.flatMap((entry) => (entry.kind === "train" ? entry.name : [])));
  const listed = (name: string): boolean => draft.lines.some((line) => line.name === name && line.how === undefined);
  return [
    ...[...trained].map((name) =>
      isSkill(name) ? (listed(name) ? undefined : showSkill(card, name, locale)) : showSave(card, name, locale),
    ),
    entries.some(({ kind }) => kind === "casting") ? showCasting(card, locale) : undefined,
    ...saved.names.map((name) => showValue(card, name, locale)),
  ].filter((item) => item !== undefined);
}

function notesOn(before: Card, card: Card, { draft, saved }: Applied, locale: Locale): string[] {
  const say = stText[locale];
  const label = (name: string): string => displayName(card.game, name, locale);
  const own = draft.lines.filter(({ name }) => !before.values.has(name) && termByKey(card.game, name) === undefined);
  const frozen = own.find(({ how }) => how !== undefined && how.rolled.notation.root.kind !== "constant");
  const overfull = ["生命值", "魔法值", "毅力", "理智"].flatMap((name) => {
    const maximum = maximumName(card.game, name) ?? "";
    const [value = 0, most = Number.POSITIVE_INFINITY] = [card.values.get(name), setOrDerived(card, maximum)];
    const isNew =
      value !== before.values.get(name)
        ? draft.lines.some((line) => line.name === name && !line.how?.sign)
        : most !== setOrDerived(before, maximum);
    return value > most && isNew ? [say.overfull(label(name), value, most, label(maximum))] : [];
  });
  const conflicts = draft.conflicts.map(({ name, kept, dropped }) => say.conflict(label(name), kept, dropped));
  const missing = saved.missing.filter((name) => showValue(card, name, locale) === undefined);
  return [
    ...(own.length > 0
      ? [
          say.ownNames(
            someOf(
              own.map(({ name, after }) => `${name} ${after}`),
              locale,
            ),
          ),
        ]
      : []),
    ...(frozen?.how ? [say.rolledOnce(frozen.name, frozen.how.rolled.notation.source)] : []),
    ...(conflicts.length > 0 ? [say.conflicts(someOf(conflicts, locale))] : []),
    ...(missing.length > 0 ? [say.missing(someOf(missing, locale))] : []),
    ...overfull,
  ];
}

/** The reply to a string that was applied, a line at a time. */
export function reportOn(
  who: string,
  cards: readonly [Card, Card],
  entries: readonly Entry[],
  applied: Applied,
  locale: Locale,
): string[] {
  const [before, card] = cards;
  const say = stText[locale];
  const { lines, warnings } = applied.draft;
  const plain = lines.filter(({ how }) => how === undefined);
  const worked = lines.filter(({ how }) => how !== undefined).map((line) => showLine(card, line, locale));
  const others = otherItems(card, entries, applied, locale);
  const count =
    new Set([
      ...plain.map(({ name }) => name),
      ...entries.flatMap((entry) => (entry.kind === "train" ? entry.name : [])),
    ]).size +
    applied.saved.names.length +
    Number(entries.some(({ kind }) => kind === "casting"));
  const listed =
    count > MOST_LISTED
      ? showVitals(card, locale)
      : [...plain.map((line) => showLine(card, line, locale)), ...others].join(sheetText[locale].gap);
  const head =
    count === 0 && worked.length > 0
      ? [say.changed(who, worked)]
      : [say.stored(who, count, listed, count > MOST_LISTED), ...worked];
  return [
    ...head,
    ...new Set(warnings.map((warning) => showWarning(warning, locale))),
    ...notesOn(before, card, applied, locale),
  ];
}
