import type { Context } from "../../../core/context.ts";
import { levelNames, ruleNames } from "../../../core/messages/levels.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import type { Player } from "../../../core/player.ts";
import { spaced } from "../../../core/slash.ts";
import { checkOddsText } from "../../../features/odds/messages.ts";
import { percent } from "../../../odds/figures.ts";
import { chanceWhere, overTries, percentileRolls, type Weighted } from "../../../odds/percentile.ts";
import { judgeTask, numberNeeded } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, LEVELS, type Level } from "../rules/judge.ts";
import { type CheckPlan, planCheck, type Trial } from "./plan.ts";
import type { CheckText } from "./read.ts";
import { trialNotes } from "./show.ts";

/** `Listen 35 (hard; from 70; 1 bonus die)`. */
export function showTrial(trial: Trial, bonusDice: number, rule: HouseRule, locale: Locale): string {
  const dice = bonusDice === 0 ? [] : [checkOddsText[locale].bonusDice(bonusDice)];
  const target = spaced(trial.label || checkOddsText[locale].target, numberNeeded(trial, rule));
  return phraseText[locale].noted(target, [...trialNotes(trial, locale), ...dice]);
}

/** The level that each roll gives against each of the plan's targets. */
type Judged = readonly Weighted<readonly Level[]>[];

function levelChances(judged: Judged, index: number, locale: Locale): string[] {
  return LEVELS.toReversed().flatMap((level) => {
    const chance = chanceWhere(judged, (levels) => levels[index] === level);
    return chance === 0 ? [] : [phraseText[locale].labelled(levelNames[locale][level], percent(chance))];
  });
}

function trialLines({ trials, bonusDice, rule }: CheckPlan, judged: Judged, locale: Locale): string[] {
  const say = checkOddsText[locale];
  return trials.flatMap((trial, index) => {
    const levels = levelChances(judged, index, locale);
    const passes = say.passes(percent(chanceWhere(judged, (each) => isSuccess(each[index] ?? "failure"))));
    const name = showTrial(trial, bonusDice, rule, locale);
    return trials.length === 1 ? [name, passes, ...levels] : [name, passes, say.listed(levels)];
  });
}

/** The chance of each level of a d100 check. Undefined if the text is not a check. */
export function percentileCheckOdds(text: CheckText, subject: Player, context: Context): string[] | undefined {
  const plan = planCheck(context, subject, text);
  if (plan === undefined) return undefined;
  const { locale } = context;
  const say = checkOddsText[locale];
  const { trials, rule, rounds, doubtful } = plan;
  const judged = percentileRolls(plan.bonusDice).map(({ value, chance }) => ({
    value: trials.map((trial) => judgeTask(value, trial, rule)),
    chance,
  }));
  // One roll serves every skill, so their chances cannot be multiplied.
  const every = chanceWhere(judged, (levels) => levels.every(isSuccess));
  const some = chanceWhere(judged, (levels) => levels.some(isSuccess));
  const { any, all } = overTries(every, rounds);
  return [
    say.heading(subject.name, ruleNames[locale][rule]),
    ...trialLines(plan, judged, locale),
    ...(trials.length > 1 ? [say.combined(percent(every), percent(some))] : []),
    ...(rounds > 1 ? [say.rounds(rounds, trials.length > 1, percent(any), percent(all))] : []),
    ...(doubtful ? [say.loneCount(doubtful.letter, doubtful.count)] : []),
  ];
}
