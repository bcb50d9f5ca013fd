import { ruleNames } from "../../i18n/levels.ts";
import { checkOddsText } from "../../i18n/odds.ts";
import { opposedText } from "../../i18n/opposed.ts";
import { phraseText } from "../../i18n/phrase.ts";
import { percent } from "../../odds/figures.ts";
import { chanceWhere, percentileRolls, type Weighted } from "../../odds/percentile.ts";
import type { HouseRule } from "../../rules/coc/house-rule.ts";
import { isSuccess, judge } from "../../rules/coc/judge.ts";
import { type Contender, decide } from "../../rules/coc/opposed.ts";
import { type Side, sideOf } from "../coc/opposed.ts";
import { percentileCard } from "../coc/percentile-card.ts";
import { readOpposed } from "../coc/read-opposed.ts";
import type { Context } from "../context.ts";
import { playerOf, ruleInForce } from "../player.ts";
import { refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";
import { showTrial } from "./percentile-check.ts";

/** Rolls that fare alike are gathered: beyond its level, a roll matters only to a Delta Green success. */
function contendersOf({ trial, bonusDice }: Side, rule: HouseRule): Weighted<Contender>[] {
  const alike = new Map<string | number, Weighted<Contender>>();
  for (const { value: roll, chance } of percentileRolls(bonusDice)) {
    const level = judge(roll, trial.value, rule);
    const key = rule === "DG" && isSuccess(level) ? roll : level;
    alike.set(key, { value: { roll, skill: trial.value, level }, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

/** By the winner: 0, 1, or undefined for nobody. */
function winnersOf(first: Side, second: Side, rule: HouseRule): Weighted<number | undefined>[] {
  const chances = new Map<number | undefined, number>();
  const theirs = contendersOf(second, rule);
  for (const one of contendersOf(first, rule)) {
    for (const other of theirs) {
      const { winner } = decide(one.value, other.value, rule);
      chances.set(winner, (chances.get(winner) ?? 0) + one.chance * other.chance);
    }
  }
  return Array.from(chances, ([value, chance]) => ({ value, chance }));
}

/** The chance that each side wins an opposed check: the caller's, and that of a number or a mentioned player. */
export function opposedCheckOdds(text: string, person: Person | undefined, context: Context): string[] {
  const { locale } = context;
  const say = checkOddsText[locale];
  const player = playerOf(context);
  const opponent = person && playerOf(context, person);
  if (opponent?.id === player.id) throw refusal(opposedText, (words) => words.againstSelf);
  const rule = ruleInForce(context, player.card);
  const request = readOpposed(text, percentileCard(context, player), percentileCard(context, opponent ?? player));
  const first = sideOf(context, player, request.first, rule);
  const second = sideOf(context, opponent, request.second, rule);
  const winners = winnersOf(first, second, rule);
  const chanceOf = (winner: number | undefined): string => percent(chanceWhere(winners, (each) => each === winner));
  return [
    say.opposedHeading(ruleNames[locale][rule]),
    ...[first, second].map(({ name, trial, bonusDice }) =>
      phraseText[locale].labelled(name, showTrial(trial, bonusDice, rule, locale)),
    ),
    say.wins(first.name, chanceOf(0)),
    say.wins(second.name, chanceOf(1)),
    ...(winners.some(({ value }) => value === undefined) ? [say.noWinner(chanceOf(undefined))] : []),
  ];
}
