import type { Card } from "../../cards/card.ts";
import { displayName, findTerm, meaningOf } from "../../cards/vocabulary.ts";
import type { Locale } from "../../i18n/locale.ts";
import { type Attempt, earnsMark, NEVER_MARKED } from "../../rules/coc/growth.ts";
import type { Trial } from "./plan-check.ts";

/** Whether checks can mark it: any skill but a few, and every value of the player's own. */
export function isMarkable(card: Card, name: string): boolean {
  const term = findTerm(card.game, name) ?? findTerm("dg", name);
  return term === undefined || (term.kind === "skill" && !NEVER_MARKED.includes(term.name));
}

/** The skill that a roll marks, as a list of one or none. */
export function markEarned(card: Card | undefined, trial: Trial, attempt: Omit<Attempt, "difficulty">): string[] {
  const { skill, difficulty } = trial;
  if (card === undefined || card.game === "dnd" || skill === undefined) return [];
  return earnsMark({ ...attempt, difficulty }) && isMarkable(card, skill) ? [skill] : [];
}

/** The names to show for those of the marks that the card does not have yet. */
export function newMarkNames(card: Card | undefined, marks: readonly string[], locale: Locale): string[] {
  if (card === undefined) return [];
  return marks.filter((mark) => !card.marks.includes(mark)).map((mark) => displayName(card.game, mark, locale));
}

/** The names that are not among `others` in any spelling. */
export function except({ game }: Card, names: readonly string[], others: readonly string[]): string[] {
  const keys = new Set(others.map((name) => meaningOf(game, name).key));
  return names.filter((name) => !keys.has(meaningOf(game, name).key));
}

export function withoutMarks(card: Card, names: readonly string[]): Card {
  return { ...card, marks: except(card, card.marks, names) };
}
