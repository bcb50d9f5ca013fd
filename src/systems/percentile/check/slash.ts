import { blankCard } from "../../../cards/card.ts";
import { knownNames } from "../../../cards/values.ts";
import type { Context } from "../../../core/context.ts";
import { playerOf } from "../../../core/player.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason, spellRounds } from "../../../core/slash-options.ts";
import { MAX_BONUS_DICE, MAX_ROUNDS } from "../../../dice/limits.ts";
import { signed } from "../../../text/signed.ts";
import { percentileCard } from "../percentile-card.ts";
import { checkLabels, difficultyChoices } from "./messages.ts";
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

export function checkForm(word: "ra" | "rah"): SlashForm {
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
    toText: ({ skill, value, bonus, difficulty, modifier, rounds, player, reason }): string =>
      spaced(
        `.${word}`,
        player,
        spellRounds(rounds),
        spellBonus(bonus),
        difficulty,
        skill,
        value ?? (skill === undefined && (bonus ?? modifier) !== undefined && DEFAULT_TARGET),
        modifier !== undefined && signed(modifier),
        spellReason(reason),
      ),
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
