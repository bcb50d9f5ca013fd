import type { CheckInput } from "../../../core/check.ts";
import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { percent } from "../../../odds/figures.ts";
import { chanceWhere, percentileRolls, type Weighted } from "../../../odds/percentile.ts";
import { showTrial } from "../check/odds.ts";
import { checkOddsText } from "../check/odds-messages.ts";
import { doubtsAbout } from "../check/plan.ts";
import { trialChances } from "../check/trial.ts";
import { ruleNames } from "../house-rule/messages.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { percentileCard } from "../percentile-card.ts";
import { judgeTask } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess } from "../rules/judge.ts";
import { type Contender, decide, decideMelee } from "../rules/opposed.ts";
import { opposedText } from "./messages.ts";
import { readOpposed } from "./read.ts";
import { meleeBetween, type Side, sideOf } from "./side.ts";

/** Rolls that fare alike are gathered: beyond its level, a roll matters only to a Delta Green success. */
function contendersOf({ trial, bonusDice }: Side, rule: HouseRule): Weighted<Contender>[] {
  const alike = new Map<string, Weighted<Contender>>();
  const rolls = percentileRolls(bonusDice);
  for (const { value: task, chance: share } of trialChances(trial)) {
    for (const { value: roll, chance } of rolls) {
      const level = judgeTask(roll, task, rule);
      const key = `${level} ${rule === "DG" ? isSuccess(level) && roll : task.value}`;
      const sum = chance * share + (alike.get(key)?.chance ?? 0);
      alike.set(key, { value: { roll, skill: task.value, level }, chance: sum });
    }
  }
  return [...alike.values()];
}

/** The chance of each winner: 0 for the first side, 1 for the second, and undefined for nobody. */
function winnersOf(first: Side, second: Side, rule: HouseRule): Weighted<number | undefined>[] {
  const chances = new Map<number | undefined, number>();
  const melee = meleeBetween(first, second, rule);
  const theirs = contendersOf(second, rule);
  for (const one of contendersOf(first, rule)) {
    for (const other of theirs) {
      const { winner } = melee ? decideMelee(one.value, other.value, melee) : decide(one.value, other.value, rule);
      chances.set(winner, (chances.get(winner) ?? 0) + one.chance * other.chance);
    }
  }
  return Array.from(chances, ([value, chance]) => ({ value, chance }));
}

/** The chance that each side wins an opposed check: the caller's, and that of a number or a mentioned player. */
export function opposedOdds({ text, person, tentative }: CheckInput, context: Context): string[] | undefined {
  // In `.odds ravens` the letters belong to a name.
  if (tentative) return undefined;
  const { voice } = context;
  const player = playerOf(context);
  const opponent = person && playerOf(context, person);
  if (opponent?.id === player.id) throw refusal(opposedText.againstSelf);
  const rule = ruleInForce(context, player.card);
  const request = readOpposed(text, percentileCard(context, player), percentileCard(context, opponent ?? player));
  const first = sideOf(context, player, request.first, rule);
  const second = sideOf(context, opponent, request.second, rule);
  context.unread.reason(request.reason);
  const melee = meleeBetween(first, second, rule);
  const winners = winnersOf(first, second, rule);
  const chanceOf = (winner: number | undefined): string => percent(chanceWhere(winners, (each) => each === winner));
  return [
    voice.say(checkOddsText.opposedHeading, { rule: voice.say(ruleNames[rule]) }),
    ...[first, second].map(({ name, trial, bonusDice }) =>
      labelled(voice, name, showTrial(trial, bonusDice, rule, voice)),
    ),
    ...(melee ? [voice.say(opposedText.meleeOdds, { attacker: (melee.attacker === 0 ? first : second).name })] : []),
    ...[first, second].flatMap(({ trial }) => doubtsAbout(trial, false, voice)),
    voice.say(checkOddsText.wins, { who: first.name, chance: chanceOf(0) }),
    voice.say(checkOddsText.wins, { who: second.name, chance: chanceOf(1) }),
    ...(winners.some(({ value }) => value === undefined)
      ? [voice.say(checkOddsText.noWinner, { chance: chanceOf(undefined) })]
      : []),
  ];
}
