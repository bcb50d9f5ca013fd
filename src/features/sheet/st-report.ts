import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import type { Line } from "../../cards/draft.ts";
import type { Warning } from "../../cards/harm.ts";
import { maximumName } from "../../cards/limits.ts";
import type { CardEntry, Unread } from "../../cards/string/entry.ts";
import { displayName, HP, SAN, termByKey } from "../../cards/vocabulary.ts";
import { explainDiceError, rollWords } from "../../core/messages/dice.ts";
import type { Locale } from "../../core/messages/locale.ts";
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
export function someOf(items: readonly string[], locale: Locale, most = MOST_LISTED): string {
  const say = sheetText[locale];
  return items.slice(0, most).join(say.gap) + (items.length > most ? say.more(items.length - most) : "");
}

/** Every part that was not read. The first few that have a particular cause are explained. */
export function explainUnread(unread: readonly Unread[], locale: Locale): string[] {
  const say = stText[locale];
  const explained = unread
    .filter(({ cause }) => cause.kind !== "unreadable")
    .filter(({ cause }, index) => index < MOST_EXPLAINED || cause.kind === "gaveUp");
  const lines = explained.map(({ text, cause }) => {
    if (cause.kind === "notation") return say.notation(text, explainDiceError(cause.error, locale));
    if (cause.kind === "range") return say.range(text, cause.min, cause.max);
    if (cause.kind === "unset") return say.noValue(cause.name, []);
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
  if (hasWorkedBonus(card, name) && line.how === undefined) return showSkill(card, name, locale);
  const numbers = before === undefined || (before === after && line.how === undefined) ? after : `${before} → ${after}`;
  const label = displayName(card.game, name, locale);
  const shown = `${hasWorkedBonus(card, name) ? say.extraOf(label) : label} ${numbers}`;
  const floored = line.how?.sign !== undefined && line.how.rolled.total < 0 ? say.floored : "";
  return shown + showWorking(line, locale) + floored + (cappedAt === undefined ? "" : say.capped(cappedAt));
}

function showWarning(warning: Warning, locale: Locale): string {
  const say = harmText[locale];
  const sanity = sanityText[locale];
  if (warning.kind === "broke") return sanity.broke(warning.point, warning.next);
  if (warning.kind === "indefinite") return sanity.indefinite(warning.lost, warning.start);
  if (warning.kind === "shock" || warning.kind === "agentShock" || warning.kind === "permanent")
    return sanity[warning.kind];
  return "amount" in warning ? say[warning.kind](warning.amount) : say[warning.kind];
}

/** What was stored that is not a number. */
function otherItems(card: Card, entries: readonly CardEntry[], { draft, saved }: Applied, locale: Locale): string[] {
  const trained = new Set(entries.flatMap((entry) => (entry.kind === "train" ? entry.name : [])));
  const listed = (name: string): boolean => draft.lines.some((line) => line.name === name && line.how === undefined);
  return [
    ...[...trained].map((name) =>
      isAbility(name) ? showSave(card, name, locale) : listed(name) ? undefined : showSkill(card, name, locale),
    ),
    entries.some(({ kind }) => kind === "casting") ? showCasting(card, locale) : undefined,
    ...saved.names.map((name) => showValue(card, name, locale)),
  ].filter((item) => item !== undefined);
}

/** HP, SAN and the like that the string left above their maximum. */
function overfull(before: Card, card: Card, lines: readonly Line[], locale: Locale): string[] {
  const label = (name: string): string => displayName(card.game, name, locale);
  return CAPPED.flatMap((name) => {
    const maximum = maximumName(card.game, name) ?? "";
    const [value, most] = [card.values.get(name), setOrDerived(card, maximum)];
    if (value === undefined || most === undefined || value <= most) return [];
    const isNew = most !== setOrDerived(before, maximum) || lines.some((line) => line.name === name && !line.how?.sign);
    if (!isNew) return [];
    return name === SAN
      ? stText[locale].tooSane(value, most)
      : stText[locale].overfull(label(name), value, most, label(maximum));
  });
}

function notesOn(before: Card, card: Card, { draft, saved }: Applied, locale: Locale): string[] {
  const say = stText[locale];
  const own = draft.lines.filter(({ name }) => !before.values.has(name) && termByKey(card.game, name) === undefined);
  const frozen = own.find(({ how }) => how?.sign === undefined && /d\d/i.test(how?.rolled.notation.source ?? ""));
  const tool = draft.lines.find(
    ({ name }) =>
      card.proficiencies.has(name) && !before.proficiencies.has(name) && termByKey(card.game, name) === undefined,
  );
  const conflicts = draft.conflicts.map(({ name, kept, dropped }, index) =>
    index < MOST_LISTED ? say.conflict(displayName(card.game, name, locale), kept, dropped) : name,
  );
  const missing = saved.missing.filter((name) => showValue(card, name, locale) === undefined);
  return [
    ...(own.length > 0 ? [say.ownNames(someOf([...new Set(own.map(({ name }) => name))], locale))] : []),
    ...(tool ? [say.noAbility(tool.name)] : []),
    ...(frozen?.how ? [say.rolledOnce(frozen.name, frozen.how.rolled.notation.source)] : []),
    ...(conflicts.length > 0 ? [say.conflicts(someOf(conflicts, locale))] : []),
    ...(missing.length > 0 ? [say.missing(someOf(missing, locale))] : []),
    ...overfull(before, card, draft.lines, locale),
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
  locale: Locale,
): string[] {
  const say = stText[locale];
  const { lines, warnings } = applied.draft;
  const shown = (worked: boolean): string[] =>
    lines.filter(({ how }) => (how !== undefined) === worked).map((line) => showLine(card, line, locale));
  const count = countStored(entries);
  const summed = count > MOST_LISTED;
  const stored = summed
    ? showVitals(card, locale)
    : [...shown(false), ...otherItems(card, entries, applied, locale)].join(sheetText[locale].gap);
  const worked = shown(true);
  return [
    ...(count === 0 && worked.length > 0
      ? [say.changed(who, worked)]
      : [say.stored(who, count, stored, summed), ...worked]),
    ...new Set(warnings.map((warning) => showWarning(warning, locale))),
    ...notesOn(before, card, applied, locale),
  ];
}
