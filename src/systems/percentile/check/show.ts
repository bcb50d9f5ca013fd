import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import type { PartyRow } from "../../../core/command.ts";
import { diceText } from "../../../core/messages/dice.ts";
import { levelNames } from "../../../core/messages/levels.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import { listText, type Voice } from "../../../core/messages/voice.ts";
import type { Reply } from "../../../core/reply.ts";
import { asCard, toneOf } from "../../../core/view.ts";
import type { PercentileRoll } from "../../../dice/percentile.ts";
import { signed } from "../../../text/signed.ts";
import { type Span, strong } from "../../../text/spans.ts";
import { ruleNames } from "../house-rule/messages.ts";
import { numberNeeded, type Task } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, LEVELS, type Level } from "../rules/judge.ts";
import { checkText } from "./messages.ts";
import type { CheckPlan } from "./plan.ts";
import type { Trial } from "./trial.ts";

export interface Judged {
  readonly trial: Trial;
  readonly level: Level;
}

export interface Round {
  readonly roll: PercentileRoll;
  readonly results: readonly Judged[];
}

/** Whatever explains a target that is not simply the card's or the typed number. */
export function trialNotes(trial: Trial, voice: Voice): string[] {
  const { value, working, source, shift, limited, difficulty, replaced } = trial;
  const plain = working === String(value - shift);
  const explained = !plain || shift !== 0 || difficulty !== "regular";
  return [
    ...(difficulty === "regular" ? [] : [voice.say(checkText.difficulties[difficulty])]),
    ...(source === "base"
      ? [voice.say(checkText.baseValue, { working })]
      : explained
        ? [voice.say(checkText.value, { working })]
        : []),
    ...(replaced === undefined ? [] : [voice.say(checkText.replaced, { value: replaced })]),
    ...(shift === 0 ? [] : [voice.say(checkText.shift, { shift: signed(shift) })]),
    ...(limited ? [voice.say(checkText.limited)] : []),
  ];
}

/** The candidates of a roll with bonus or penalty dice, as a list of one note or none. */
export function diceNotes({ candidates }: PercentileRoll, bonusDice: number, voice: Voice): string[] {
  if (bonusDice === 0) return [];
  return [
    voice.say(bonusDice > 0 ? checkText.bonusDice : checkText.penaltyDice, { count: Math.abs(bonusDice), candidates }),
  ];
}

/** `D100=42/70 成功`, with the rule's name where the rule decided it. */
export function showVerdict(
  roll: number,
  { trial, level }: { readonly trial: Task; readonly level: Level },
  rule: HouseRule,
  voice: Voice,
  notes: readonly string[] = [],
): string {
  const ruled = level === "critical" || level === "special" || level === "fumble";
  const verdict = `D100=${roll}/${numberNeeded(trial, rule)} ${voice.say(levelNames[level])}`;
  return noted(voice, verdict, [
    ...(ruled ? [voice.say(checkText.rule, { name: voice.say(ruleNames[rule]) })] : []),
    ...notes,
  ]);
}

/** The stretch of `showVerdict` that a view marks. */
export function verdictMarks(
  roll: number,
  { trial, level }: { readonly trial: Task; readonly level: Level },
  rule: HouseRule,
  voice: Voice,
): Span[] {
  return [
    { text: "D100=" },
    strong(roll),
    { text: `/${numberNeeded(trial, rule)} ` },
    strong(voice.say(levelNames[level])),
  ];
}

/** The candidates of `diceNotes`, with those that do not count dropped. */
export function candidateMarks({ candidates, value }: PercentileRoll, voice: Voice): Span[] {
  if (candidates.length < 2) return [];
  const kept = candidates.indexOf(value);
  return candidates.flatMap((candidate, index): Span[] => [
    { text: index === 0 ? "" : voice.say(listText.comma) },
    { text: String(candidate), mark: index === kept ? undefined : "dropped" },
  ]);
}

function roundMarks({ roll, results }: Round, { rule }: CheckPlan, voice: Voice): Span[][] {
  const verdicts = results.map((result) => verdictMarks(roll.value, result, rule, voice));
  const dice = candidateMarks(roll, voice);
  return results.length === 1 ? [...verdicts, dice] : [dice, ...verdicts];
}

function showRound({ roll, results }: Round, plan: CheckPlan, voice: Voice, withDice: boolean): string[] {
  const dice = withDice ? diceNotes(roll, plan.bonusDice, voice) : [];
  if (results.length === 1) return results.map((result) => showVerdict(roll.value, result, plan.rule, voice, dice));
  const lines = results.map((result) => {
    const verdict = showVerdict(roll.value, result, plan.rule, voice);
    return labelled(voice, noted(voice, result.trial.label, trialNotes(result.trial, voice)), verdict);
  });
  return [...dice, ...lines];
}

function showHeading(who: string, { trials }: CheckPlan, reason: string, voice: Voice): string {
  const [only] = trials;
  if (only === undefined || trials.length > 1) return labelled(voice, voice.say(checkText.combined, { who }), reason);
  const skill = only.label;
  const heading =
    skill === "" ? voice.say(checkText.plainHeading, { who }) : voice.say(checkText.heading, { who, skill });
  return labelled(voice, noted(voice, heading, trialNotes(only, voice)), reason);
}

function numbered(rounds: readonly (readonly string[])[]): string[] {
  if (rounds.length === 1) return rounds.flat();
  return rounds.map((lines, index) => `#${index + 1}${lines.length > 1 ? "\n" : " "}${lines.join("\n")}`);
}

/** Every roll in the least room: a line for each level that a target came out at. */
function byLevel(rounds: readonly Round[], { trials, rule }: CheckPlan, voice: Voice): string[] {
  return trials.flatMap((trial, index) => [
    ...(trials.length > 1 && trial.label !== "" ? [trial.label] : []),
    ...LEVELS.toReversed().flatMap((level) => {
      const rolls = rounds.flatMap(({ roll, results }) =>
        results[index]?.level === level ? [`${roll.value}/${numberNeeded(trial, rule)}`] : [],
      );
      return rolls.length > 0 ? [labelled(voice, voice.say(levelNames[level]), rolls.join(" "))] : [];
    }),
  ]);
}

/** A check as one member's line in a party's reply. Undefined if it has more than one result. */
export function checkRow(
  who: string,
  plan: CheckPlan,
  rounds: readonly Round[],
  marked: boolean,
  voice: Voice,
): PartyRow | undefined {
  const [round, more] = rounds;
  const [result, another] = round?.results ?? [];
  if (round === undefined || result === undefined || more || another) return undefined;
  const { trial } = result;
  const notes = [
    ...trialNotes(trial, voice),
    ...diceNotes(round.roll, plan.bonusDice, voice),
    ...(marked ? [voice.say(checkText.markedBriefly)] : []),
  ];
  const line = (shown: readonly string[]): string =>
    labelled(voice, who, showVerdict(round.roll.value, result, plan.rule, voice, shown));
  const subject = noted(
    voice,
    voice.say(checkText.subject, { skill: trial.label }).trim(),
    plan.reason ? [plan.reason] : [],
  );
  return { subject, text: line(notes), brief: line([]) };
}

/** The whole reply to a check. `notes` are lines for its end. */
export function showCheck(
  who: string,
  plan: CheckPlan,
  rounds: readonly Round[],
  notes: readonly string[],
  voice: Voice,
): Pick<Reply, "text" | "briefer" | "view"> {
  const passes = rounds.filter(({ results }) => results.every(({ level }) => isSuccess(level))).length;
  const tally =
    rounds.length > 1 && plan.trials.length === 1
      ? [voice.say(checkText.tally, { passes, rounds: rounds.length })]
      : [];
  const compose = (reason: string, lines: readonly string[]): string =>
    [showHeading(who, plan, reason, voice), ...lines, ...tally, ...notes].join("\n");
  const byRound = (withDice: boolean): string[] =>
    numbered(rounds.map((round) => showRound(round, plan, voice, withDice)));
  const reply = asCard(
    { text: compose(plan.reason, byRound(true)) },
    toneOf(rounds.flatMap(({ results }) => results.map(({ level }) => level))),
    rounds.flatMap((round) => roundMarks(round, plan, voice)),
  );
  if (reply.text.length <= ALWAYS_FITS) return reply;
  const briefer = [byRound(false), byLevel(rounds, plan, voice)].map(
    (lines) => `${compose(briefReason(plan.reason), lines)}\n${voice.say(diceText.detailLeftOut)}`,
  );
  return { ...reply, briefer };
}
