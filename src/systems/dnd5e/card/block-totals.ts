import type { Settled, Total } from "../../../cards/block/block-rules.ts";
import type { Card, Proficiency } from "../../../cards/card.ts";
import { setOrDerived } from "../../../cards/derived.ts";
import type { CardEntry } from "../../../cards/string/entry.ts";
import { Names } from "../../../cards/string/names.ts";
import { fold } from "../../../text/fold.ts";
import { HIGHEST_SCORE, isAbility, isSkill, modifierOf, proficiencyAt, SKILL_ABILITIES } from "../rules/abilities.ts";
import { D20_KEYS, saveExtraName } from "./bonuses.ts";
import { D20_NOTES, DAMAGE_TYPES } from "./terms.ts";

const NAMES_A_TYPE = new RegExp(DAMAGE_TYPES);
const LOWEST_PROFICIENCY = 2;
const HIGHEST_PROFICIENCY = 9;

/** A total, and how far it is above its ability's modifier. */
type Margin = Total & { readonly margin: number };

function marginOf(card: Card, total: Total): Margin | undefined {
  const score = card.values.get(isSkill(total.name) ? SKILL_ABILITIES[total.name] : total.name);
  const margin = score === undefined ? undefined : total.value - modifierOf(score);
  return margin === undefined || Math.abs(margin) > HIGHEST_SCORE ? undefined : { ...total, margin };
}

/** As it is printed beside the challenge rating, as that rating gives it, or as all the saves agree. */
function proficiencyOf(card: Card, entries: readonly CardEntry[], margins: readonly Margin[]): number | undefined {
  const isGiven = entries.some(
    (entry) => entry.kind === "set" && [D20_KEYS.proficiency, D20_KEYS.level].some((name) => name === entry.name.name),
  );
  if (isGiven) return setOrDerived(card, D20_KEYS.proficiency);
  const note = entries.find((entry) => entry.kind === "note" && entry.name === D20_NOTES.challenge);
  const challenge = note?.kind === "note" ? fold(note.text) : "";
  const [, printed] = /(?:pb|熟练加值) ?\+(\d)/.exec(challenge) ?? [];
  const [rating] = /^\d{1,2}/.exec(challenge) ?? [];
  if (rating !== undefined) return printed === undefined ? proficiencyAt(Number(rating)) : Number(printed);
  const [only, another] = new Set(
    margins.flatMap(({ name, margin }) => (isAbility(name) && margin !== 0 ? margin : [])),
  );
  const agreed =
    only !== undefined && another === undefined && only >= LOWEST_PROFICIENCY && only <= HIGHEST_PROFICIENCY;
  return setOrDerived(card, D20_KEYS.proficiency) ?? (agreed ? only : undefined);
}

function shareOf({ name, margin }: Margin, proficiency: number | undefined): Proficiency | 0 {
  if (proficiency === undefined || margin < proficiency) return 0;
  return isSkill(name) && margin === 2 * proficiency ? 2 : 1;
}

/** The 2024 books list immunities to damage and to conditions on one line, with a semicolon between. */
function withConditionsApart(entry: CardEntry): CardEntry[] {
  if (entry.kind !== "note" || entry.name !== D20_NOTES.immunities) return [entry];
  const parts = entry.text.split(/[;；]/).map((part) => part.trim());
  const isDamage = (part: string): boolean => NAMES_A_TYPE.test(fold(part).replace("poisoned", ""));
  const notes = [
    { ...entry, text: parts.filter(isDamage).join("; ") },
    { ...entry, name: D20_NOTES.conditionImmunities, text: parts.filter((part) => !isDamage(part)).join("; ") },
  ];
  return notes.filter(({ text }) => text !== "");
}

/** A total is kept as proficiency where that explains it, and the rest as an extra, so that a check adds what is printed. */
export function settleTotals(card: Card, found: readonly CardEntry[], totals: readonly Total[]): Settled {
  const names = new Names(card, []);
  const first = new Map(totals.toReversed().map((total) => [total.name, total]));
  const margins = [...first.values()].reverse().flatMap((total) => marginOf(card, total) ?? []);
  const proficiency = proficiencyOf(card, found, margins);
  const entries = found.flatMap(withConditionsApart);
  if (proficiency !== undefined && proficiency !== setOrDerived(card, D20_KEYS.proficiency))
    entries.push({ kind: "set", name: names.exact(D20_KEYS.proficiency), value: proficiency });
  for (const total of margins) {
    const share = shareOf(total, proficiency);
    if (share > 0 || card.proficiencies.has(total.name)) entries.push({ kind: "train", name: total.name, share });
    const name = names.exact(isAbility(total.name) ? saveExtraName(total.name) : total.name);
    const value = total.margin - share * (proficiency ?? 0);
    if (value !== 0 || card.values.has(name.name)) entries.push({ kind: "set", name, value });
  }
  const isKept = ({ name, value }: Total): boolean =>
    margins.some((kept) => kept.name === name && kept.value === value);
  return { entries, dropped: totals.filter((total) => !isKept(total)) };
}
