import type { Card } from "../../../cards/card.ts";
import { displayName, findTerm, meaningOf } from "../../../cards/vocabulary.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import type { Player } from "../../../core/player.ts";
import type { Change } from "../../../core/records/record.ts";
import { addMarks } from "../../../core/save-card.ts";
import { spaced } from "../../../core/slash.ts";
import { agentCard } from "../card/agent.ts";
import { checkText } from "../check/messages.ts";
import type { Trial } from "../check/trial.ts";
import { isPercentile } from "../percentile-card.ts";
import { type Attempt, earnsMark, NEVER_MARKED } from "../rules/growth.ts";

/** Whether checks can mark it: any skill but a few, and every value of the player's own. */
export function isMarkable(card: Card, name: string): boolean {
  const term = findTerm(card.rules, name) ?? findTerm(agentCard, name);
  return term === undefined || (term.kind === "skill" && !NEVER_MARKED.includes(term.name));
}

/** The skill that a roll marks, as a list of one or none. */
export function markEarned(
  card: Card | undefined,
  trial: Pick<Trial, "difficulty"> & { readonly skill?: string | undefined },
  attempt: Omit<Attempt, "difficulty">,
): string[] {
  const { skill, difficulty } = trial;
  if (!isPercentile(card) || skill === undefined) return [];
  return earnsMark({ ...attempt, difficulty }) && isMarkable(card, skill) ? [skill] : [];
}

interface Earner {
  /** Shown before each skill, where several people roll. */
  readonly name?: string;
  readonly player: Player | undefined;
  readonly marks: readonly string[];
}

/** Keeps the marks that rolls earned, with a note of those that are new. */
export function awardMarks(voice: Voice, earners: readonly Earner[]): { notes: string[]; changes: Change[] } {
  const fresh = earners.flatMap(({ name, player, marks }) => {
    const card = player?.card;
    if (card === undefined || player?.record === undefined) return [];
    return marks
      .filter((mark) => !card.marks.includes(mark))
      .map((mark) => spaced(name, displayName(card.rules, mark, voice)));
  });
  return {
    notes: fresh.length > 0 ? [voice.say(checkText.marked, { skills: fresh })] : [],
    changes: earners.flatMap(({ player, marks }) => addMarks(player?.record, marks)),
  };
}

/** The names that are not among `others` in any spelling. */
export function except({ rules }: Card, names: readonly string[], others: readonly string[]): string[] {
  const keys = new Set(others.map((name) => meaningOf(rules, name).key));
  return names.filter((name) => !keys.has(meaningOf(rules, name).key));
}

export function withoutMarks(card: Card, names: readonly string[]): Card {
  return { ...card, marks: except(card, card.marks, names) };
}
