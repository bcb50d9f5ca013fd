import { levelNames } from "../../../core/messages/levels.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { spaced } from "../../../core/slash.ts";
import { percent } from "../../../odds/figures.ts";
import { chanceWhere, overTries, percentileRolls, type Weighted } from "../../../odds/percentile.ts";
import { ruleNames } from "../house-rule/messages.ts";
import { judgeTask, numberNeeded } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, LEVELS, type Level } from "../rules/judge.ts";
import { checkText } from "./messages.ts";
import { checkOddsText } from "./odds-messages.ts";
import type { CheckPlan } from "./plan.ts";
import { trialNotes } from "./show.ts";
import { pendingDice, type Trial, trialChances } from "./trial.ts";

/** `Listen 35 (hard; from 70; 1 bonus die)`. */
export function showTrial(trial: Trial, bonusDice: number, rule: HouseRule, voice: Voice): string {
  const kind = bonusDice > 0 ? checkOddsText.bonusDice : checkOddsText.penaltyDice;
  const dice = bonusDice === 0 ? [] : [voice.say(kind, { count: Math.abs(bonusDice) })];
  const target = spaced(
    trial.label || voice.say(checkOddsText.target),
    !pendingDice(trial) && numberNeeded(trial, rule),
  );
  return noted(voice, target, [...trialNotes(trial, voice), ...dice]);
}

/** The level that each roll gives against each of the plan's targets. */
type Judged = readonly Weighted<readonly Level[]>[];

function levelChances(judged: Judged, index: number, voice: Voice): string[] {
  return LEVELS.toReversed().flatMap((level) => {
    const chance = chanceWhere(judged, (levels) => levels[index] === level);
    return chance === 0 ? [] : [labelled(voice, voice.pick(levelNames[level]), percent(chance))];
  });
}

function trialLines({ trials, bonusDice, rule }: CheckPlan, judged: Judged, voice: Voice): string[] {
  return trials.flatMap((trial, index) => {
    const levels = levelChances(judged, index, voice);
    const passes = voice.say(checkOddsText.passes, {
      chance: percent(chanceWhere(judged, (each) => isSuccess(each[index] ?? "failure"))),
    });
    const name = showTrial(trial, bonusDice, rule, voice);
    return trials.length === 1
      ? [name, passes, ...levels]
      : [name, passes, voice.say(checkOddsText.listed, { levels: levels.join(voice.say(checkText.betweenParts)) })];
  });
}

/** The chance of each level of a d100 check. */
export function checkOdds(plan: CheckPlan, who: string, voice: Voice): string[] {
  const { trials, rule, rounds, doubtful } = plan;
  const rolls = percentileRolls(plan.bonusDice);
  const varied = trials.find(pendingDice);
  const cases = (varied ? trialChances(varied) : [{ value: undefined, chance: 1 }]).map(({ value: rolled, chance }) => {
    const settled = trials.map((trial) => (trial === varied && rolled ? rolled : trial));
    const levels = rolls.map((roll) => ({
      ...roll,
      value: settled.map((trial) => judgeTask(roll.value, trial, rule)),
    }));
    return { levels, chance };
  });
  const judged = cases.flatMap(({ levels, chance }) =>
    levels.map((each) => ({ ...each, chance: each.chance * chance })),
  );
  // One roll serves every skill, so their chances cannot be multiplied.
  const every = chanceWhere(judged, (levels) => levels.every(isSuccess));
  const some = chanceWhere(judged, (levels) => levels.some(isSuccess));
  // The target's dice are rolled once for all the rounds, which are independent only after that.
  let [any, all] = [0, 0];
  for (const { levels, chance } of cases) {
    const tries = overTries(
      chanceWhere(levels, (each) => each.every(isSuccess)),
      rounds,
    );
    any += tries.any * chance;
    all += tries.all * chance;
  }
  const overRounds = trials.length > 1 ? checkOddsText.combinedRounds : checkOddsText.rounds;
  return [
    voice.say(checkOddsText.heading, { who, rule: voice.say(ruleNames[rule]) }),
    ...trialLines(plan, judged, voice),
    ...(trials.length > 1 ? [voice.say(checkOddsText.combined, { every: percent(every), some: percent(some) })] : []),
    ...(rounds > 1 ? [voice.say(overRounds, { rounds, any: percent(any), all: percent(all) })] : []),
    ...(doubtful ? [voice.say(checkOddsText.loneCount, { letter: doubtful.letter, count: doubtful.count })] : []),
    ...plan.warnings,
  ];
}
