import type { Context } from "../../../core/context.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason, spellRounds } from "../../../core/slash-options.ts";
import { targetOption } from "../../../features/fight/index.ts";
import { fold } from "../../../text/fold.ts";
import { checkMeansD20 } from "../command-traits.ts";
import { fightLabels } from "../fight/messages.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { characterOrBlank, nameIn } from "../sheet.ts";
import { namesOnCard } from "./check.ts";
import { d20Labels, edgeChoices, suggestionNames } from "./help.ts";
import { HIGHEST_NUMBER } from "./read-numbers.ts";
import { MOST_ROUNDS } from "./request.ts";

const abilityNames = ({ voice }: Context): string[] => ABILITIES.map((ability) => nameIn(voice, ability));
const savedRolls = { list: (context: Context): Iterable<string> => characterOrBlank(context).rolls.keys() };
const NUMBER = { type: "integer", min: 0, max: HIGHEST_NUMBER } as const;

export const bonusOption = { type: "text", label: d20Labels.bonus, suggest: savedRolls } as const;
export const edgeOption = { type: "choice", label: d20Labels.edge, choices: edgeChoices } as const;

const hiddenOption = { type: "flag", label: d20Labels.hidden } as const;

const LAST_OPTIONS = {
  rounds: { type: "integer", label: d20Labels.rounds, min: 1, max: MOST_ROUNDS },
  player: playerOption,
  reason: { type: "text", label: d20Labels.reason },
} as const;

/** In its own option a bonus needs no sign. */
export function spellBonus(bonus: string | undefined): string | undefined {
  return bonus === undefined || /^\s*[-+]/.test(fold(bonus)) ? bonus : `+${bonus}`;
}

function spellSubject(subject: string): string {
  return /^\d+$/.test(fold(subject)) ? `+${subject}` : subject;
}

function namesToCheck(context: Context): Iterable<string> {
  const { settings } = context;
  return checkMeansD20(settings) ? namesOnCard(context) : (settings.system.check?.names?.(context) ?? []);
}

export const checkForm = slashForm({
  name: "check",
  label: d20Labels.check,
  options: {
    skill: {
      type: "text",
      label: d20Labels.skill,
      suggest: { list: namesToCheck },
    },
    dc: { ...NUMBER, label: d20Labels.dc },
    roll: edgeOption,
    bonus: bonusOption,
    hidden: hiddenOption,
    ...LAST_OPTIONS,
  },
  toText: ({ skill, dc, roll, bonus, hidden, rounds, player, reason }): string =>
    spaced(
      hidden ? ".hcheck" : ".check",
      player,
      spellRounds(rounds),
      roll,
      skill,
      spellBonus(bonus),
      dc !== undefined && `dc${dc}`,
      spellReason(reason),
    ),
});

export const saveForm = slashForm({
  name: "save",
  label: d20Labels.save,
  options: {
    ability: {
      type: "text",
      label: d20Labels.saveAbility,
      required: true,
      suggest: {
        list: (context: Context): string[] => [...abilityNames(context), ...context.voice.pick(suggestionNames.saves)],
      },
    },
    dc: { ...NUMBER, label: d20Labels.dc },
    roll: edgeOption,
    bonus: bonusOption,
    damage: { ...NUMBER, label: d20Labels.damageTaken },
    hidden: hiddenOption,
    ...LAST_OPTIONS,
  },
  toText: ({ ability, dc, roll, bonus, damage, hidden, rounds, player, reason }): string =>
    spaced(
      hidden ? ".hcheck save" : ".save",
      player,
      spellRounds(rounds),
      roll,
      spellSubject(ability),
      damage !== undefined && `damage ${damage}`,
      spellBonus(bonus),
      dc !== undefined && `dc${dc}`,
      spellReason(reason),
    ),
});

export const attackForm = slashForm({
  name: "atk",
  label: d20Labels.attack,
  options: {
    with: {
      type: "text",
      label: d20Labels.attackWith,
      required: true,
      suggest: {
        list: (context: Context): string[] => [
          ...savedRolls.list(context),
          ...abilityNames(context),
          ...context.voice.pick(suggestionNames.attacks),
        ],
      },
    },
    target: targetOption,
    ac: { ...NUMBER, label: d20Labels.ac },
    damage: { type: "text", label: d20Labels.damage, suggest: savedRolls },
    roll: edgeOption,
    bonus: bonusOption,
    unproficient: { type: "flag", label: d20Labels.unproficient },
    crit: { type: "flag", label: d20Labels.critical },
    ranged: { type: "flag", label: fightLabels.ranged },
    ...LAST_OPTIONS,
  },
  toText: ({
    with: means,
    target,
    ranged,
    ac,
    damage,
    roll,
    bonus,
    unproficient,
    crit,
    rounds,
    player,
    reason,
  }): string =>
    spaced(
      ".atk",
      player,
      spellRounds(rounds),
      roll,
      unproficient && "unproficient",
      crit && "crit",
      spellSubject(means),
      // With a sign alone it would join the damage of a saved weapon.
      bonus !== undefined && `-b ${bonus}`,
      ac !== undefined && `ac${ac}`,
      damage !== undefined && `-d ${damage}`,
      target && spaced(ranged !== undefined && (ranged ? "ranged" : "melee"), "-t", target),
      spellReason(reason),
    ),
});
