import { blankCard } from "../../../cards/card.ts";
import { knownNames } from "../../../cards/values.ts";
import type { CheckInput } from "../../../core/check.ts";
import type { Context } from "../../../core/context.ts";
import { spellMentions } from "../../../core/mention.ts";
import { takeTargets } from "../../../core/phrases/targets.ts";
import { playerOf } from "../../../core/player.ts";
import type { Person } from "../../../core/reply.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason, spellRounds } from "../../../core/slash-options.ts";
import { MAX_BONUS_DICE, MAX_ROUNDS } from "../../../dice/limits.ts";
import { signed } from "../../../text/signed.ts";
import { percentileCard } from "../percentile-card.ts";
import type { Difficulty } from "../rules/difficulty.ts";
import { checkLabels, difficultyChoices } from "./messages.ts";
import type { CheckText } from "./read.ts";
import { DEFAULT_TARGET } from "./read-skill.ts";

export function skillNames(context: Context): string[] {
  return knownNames(percentileCard(context, playerOf(context)), context.voice);
}

/** Autocomplete for a slash option that takes a skill. */
export const skillSuggestions: Suggestions = { list: skillNames };

export const skillOption = { type: "text", label: checkLabels.skill, suggest: skillSuggestions } as const;
export const bonusOption = {
  type: "integer",
  label: checkLabels.bonus,
  min: -MAX_BONUS_DICE,
  max: MAX_BONUS_DICE,
} as const;
export const reasonOption = { type: "text", label: checkLabels.reason } as const;

/** Each choice is sent as the word that a typed check takes. */
const DIFFICULTY_CHOICES = {
  hard: difficultyChoices.hard,
  extreme: difficultyChoices.extreme,
  大成功: difficultyChoices.criticalOnly,
  大失败: difficultyChoices.unlessFumble,
};

const CHOSEN_DIFFICULTIES: Readonly<Record<string, Difficulty>> = {
  hard: "hard",
  extreme: "extreme",
  大成功: "criticalOnly",
  大失败: "unlessFumble",
};

/** `b2`, `p1`, or nothing. */
export function spellBonus(bonus = 0): string {
  if (bonus === 0) return "";
  return bonus > 0 ? `b${bonus}` : `p${-bonus}`;
}

/** Discord has one `/ra` and one `/rah` for every game, so they suggest the names of whichever is played. */
function checkedNames(context: Context): Iterable<string> {
  const { check, card } = context.settings.system;
  return check?.names?.(context) ?? knownNames(playerOf(context).card ?? blankCard("", card), context.voice);
}

interface CheckValues {
  readonly skill: string | undefined;
  readonly value: number | undefined;
  readonly bonus: number | undefined;
  readonly difficulty: string | undefined;
  readonly modifier: number | undefined;
  readonly rounds: number | undefined;
  readonly player: string | undefined;
  readonly reason: string | undefined;
}

/** The value, the difficulty and the modifier apply to each skill of a list. */
function spellCheck({ skill, value, bonus, difficulty, modifier, rounds, reason }: CheckValues): string {
  const number = value ?? (skill === undefined && (bonus ?? modifier) !== undefined && DEFAULT_TARGET);
  const names = (skill ?? "").split(/[,，、]/).map((name) => name.trim());
  const entries = names
    .filter((name) => name !== "" || names.length === 1)
    .map((name) => spaced(difficulty, name, number, modifier !== undefined && signed(modifier)));
  return spaced(spellRounds(rounds), spellBonus(bonus), entries.join(", "), spellReason(reason));
}

function checkArgs(word: string, given: CheckValues, mentions: readonly Person[]): CheckInput & CheckText {
  const { text: skill, people } = takeTargets(spaced(given.player, given.skill), mentions);
  const values = {
    ...given,
    skill: skill.trim() || undefined,
    reason: given.reason && spellMentions(given.reason, mentions),
  };
  const { skill: name, value: number, modifier, rounds = 1, bonus = 0, reason = "" } = values;
  const input = { word, text: spellCheck(values), tentative: false, person: people[0] };
  if (name === undefined) return input;
  const steps = modifier ? [{ operator: modifier > 0 ? "+" : "-", amount: Math.abs(modifier) } as const] : [];
  const difficulty = CHOSEN_DIFFICULTIES[values.difficulty ?? ""] ?? "regular";
  return { ...input, chosen: { entry: { name, number, steps, difficulty }, rounds, bonus, reason } };
}

export function checkForm(word: "ra" | "rah"): SlashForm<CheckInput> {
  return slashForm({
    name: word,
    label: checkLabels[word],
    options: {
      skill: { ...skillOption, suggest: { list: checkedNames } },
      value: { type: "integer", label: checkLabels.value, min: 0 },
      bonus: bonusOption,
      difficulty: { type: "choice", label: checkLabels.difficulty, choices: DIFFICULTY_CHOICES },
      modifier: { type: "integer", label: checkLabels.modifier },
      rounds: { type: "integer", label: checkLabels.rounds, min: 1, max: MAX_ROUNDS },
      player: playerOption,
      reason: reasonOption,
    },
    toText: (values): string => spaced(`.${word}`, values.player, spellCheck(values)),
    toArgs: (values, mentions): CheckInput => checkArgs(word, values, mentions),
  });
}

export function bonusForm(word: "rb" | "rp"): SlashForm {
  return slashForm({
    name: word,
    label: checkLabels[word],
    options: {
      skill: skillOption,
      dice: { type: "integer", label: checkLabels.dice, min: 0, max: MAX_BONUS_DICE },
      player: playerOption,
      reason: reasonOption,
    },
    toText: ({ skill, dice = 1, player, reason }): string =>
      spaced(`.${word}${dice}`, player, skill ?? DEFAULT_TARGET, spellReason(reason)),
  });
}
