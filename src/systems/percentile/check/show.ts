import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { levelNames, ruleNames } from "../../../core/messages/levels.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import type { Reply } from "../../../core/reply.ts";
import type { PercentileRoll } from "../../../dice/percentile.ts";
import { numberNeeded } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, LEVELS, type Level } from "../rules/judge.ts";
import { checkText } from "./messages.ts";
import type { CheckPlan, Trial } from "./plan.ts";

export interface Judged {
  readonly trial: Trial;
  readonly level: Level;
}

export interface Round {
  readonly roll: PercentileRoll;
  readonly results: readonly Judged[];
}

/** Whatever explains a target that is not simply the card's or the typed number. */
export function trialNotes({ value, working, source, shift, limited, difficulty }: Trial, locale: Locale): string[] {
  const say = checkText[locale];
  const plain = working === String(value - shift);
  const explained = !plain || shift !== 0 || difficulty !== "regular";
  return [
    ...(difficulty === "regular" ? [] : [say.difficulties[difficulty]]),
    ...(source === "base" ? [say.baseValue(working)] : explained ? [say.value(working)] : []),
    ...(shift === 0 ? [] : [say.shift(shift)]),
    ...(limited ? [say.limited] : []),
  ];
}

/** The candidates of a roll with bonus or penalty dice, as a list of one note or none. */
export function diceNotes({ candidates }: PercentileRoll, bonusDice: number, locale: Locale): string[] {
  return bonusDice === 0 ? [] : [checkText[locale].bonusDice(bonusDice, candidates)];
}

/** `D100=42/70 成功`, with the rule's name where the rule decided it. */
export function showVerdict(
  roll: number,
  { trial, level }: Judged,
  rule: HouseRule,
  locale: Locale,
  notes: readonly string[] = [],
): string {
  const say = checkText[locale];
  const ruled = level === "critical" || level === "special" || level === "fumble";
  const verdict = `D100=${roll}/${numberNeeded(trial, rule)} ${levelNames[locale][level]}`;
  return phraseText[locale].noted(verdict, [...(ruled ? [say.rule(ruleNames[locale][rule])] : []), ...notes]);
}

function showRound({ roll, results }: Round, plan: CheckPlan, locale: Locale, withDice: boolean): string[] {
  const dice = withDice ? diceNotes(roll, plan.bonusDice, locale) : [];
  if (results.length === 1) return results.map((result) => showVerdict(roll.value, result, plan.rule, locale, dice));
  const lines = results.map((result) => {
    const verdict = showVerdict(roll.value, result, plan.rule, locale);
    return phraseText[locale].labelled(
      phraseText[locale].noted(result.trial.label, trialNotes(result.trial, locale)),
      verdict,
    );
  });
  return [...dice, ...lines];
}

function showHeading(who: string, { trials }: CheckPlan, reason: string, locale: Locale): string {
  const say = checkText[locale];
  const [only] = trials;
  const single = only !== undefined && trials.length === 1;
  return phraseText[locale].labelled(
    single ? phraseText[locale].noted(say.heading(who, only.label), trialNotes(only, locale)) : say.combined(who),
    reason,
  );
}

function numbered(rounds: readonly (readonly string[])[]): string[] {
  if (rounds.length === 1) return rounds.flat();
  return rounds.map((lines, index) => `#${index + 1}${lines.length > 1 ? "\n" : " "}${lines.join("\n")}`);
}

/** Every roll in the least room: a line for each level that a target came out at. */
function byLevel(rounds: readonly Round[], { trials, rule }: CheckPlan, locale: Locale): string[] {
  return trials.flatMap((trial, index) => [
    ...(trials.length > 1 && trial.label !== "" ? [trial.label] : []),
    ...LEVELS.toReversed().flatMap((level) => {
      const rolls = rounds.flatMap(({ roll, results }) =>
        results[index]?.level === level ? [`${roll.value}/${numberNeeded(trial, rule)}`] : [],
      );
      return rolls.length > 0 ? [phraseText[locale].labelled(levelNames[locale][level], rolls.join(" "))] : [];
    }),
  ]);
}

/** The whole reply to a check. `notes` are lines for its end. */
export function showCheck(
  who: string,
  plan: CheckPlan,
  rounds: readonly Round[],
  notes: readonly string[],
  locale: Locale,
): Pick<Reply, "text" | "briefer"> {
  const passes = rounds.filter(({ results }) => results.every(({ level }) => isSuccess(level))).length;
  const tally = rounds.length > 1 && plan.trials.length === 1 ? [checkText[locale].tally(passes, rounds.length)] : [];
  const compose = (reason: string, lines: readonly string[]): string =>
    [showHeading(who, plan, reason, locale), ...lines, ...tally, ...notes].join("\n");
  const byRound = (withDice: boolean): string[] =>
    numbered(rounds.map((round) => showRound(round, plan, locale, withDice)));
  const text = compose(plan.reason, byRound(true));
  if (text.length <= ALWAYS_FITS) return { text };
  const briefer = [byRound(false), byLevel(rounds, plan, locale)].map(
    (lines) => `${compose(briefReason(plan.reason), lines)}\n${rollWords[locale].detailLeftOut}`,
  );
  return { text, briefer };
}
