import type { Check, CheckInput, CheckResult } from "../../../core/check.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import type { MadeCheck } from "../../../core/made-check.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { playerText } from "../../../core/messages/player.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { byline, type Player, playerOf, subjectOf } from "../../../core/player.ts";
import { type Button, type Reply, withWarnings } from "../../../core/reply.ts";
import { spaced } from "../../../core/slash.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { percentileCard } from "../percentile-card.ts";
import { judgeTask, numberNeeded } from "../rules/difficulty.ts";
import { dropFailure, failureOf, failureReads, keepFailure } from "../second-chance/last-failure.ts";
import { secondChances } from "../second-chance/offers.ts";
import { checkText } from "./messages.ts";
import { checkOdds } from "./odds.ts";
import { type CheckPlan, planCheck } from "./plan.ts";
import { opensCheck } from "./read.ts";
import { checkRow, type Round, showCheck } from "./show.ts";
import { isKnownName } from "./skills.ts";
import { skillNames } from "./slash.ts";
import { rollTrial } from "./trial.ts";

export const HIDDEN_WORDS = ["rah", "rch", "rha"];

interface SubjectPlan extends CheckPlan {
  readonly input: CheckInput;
  readonly subject: Player;
}

/** Whether letters that run on from the word belong to this command. A whole name beats a flag: `.rahp` checks HP. */
function isMeant({ word, text, person }: CheckInput, context: Context): boolean {
  const card = percentileCard(context, playerOf(context, person));
  return opensCheck(text, card) && !(word.endsWith("h") && isKnownName(card, `h${text}`));
}

function plan(input: CheckInput, context: Context): SubjectPlan | undefined {
  // Another bot's command gets silence even if it mentions someone with no card.
  if (input.tentative && !isMeant(input, context)) return undefined;
  const subject = subjectOf(context, input.person);
  const planned = planCheck(context, subject, input);
  return planned && { ...planned, input, subject };
}

function rollRounds(planned: SubjectPlan, { dice }: Context): { settled: SubjectPlan; rounds: Round[] } {
  const { rule, bonusDice } = planned;
  const trials = planned.trials.map((trial) => rollTrial(trial, dice));
  const rounds = Array.from({ length: planned.rounds }, (): Round => {
    const rolled = rollPercentile(dice, bonusDice);
    return { roll: rolled, results: trials.map((trial) => ({ trial, level: judgeTask(rolled.value, trial, rule) })) };
  });
  return { settled: { ...planned, trials }, rounds };
}

function checksMade({ subject, rule }: SubjectPlan, rounds: readonly Round[]): MadeCheck[] {
  return rounds.flatMap(({ roll: { value }, results }) =>
    results.map(({ trial, level }) => ({
      level,
      player: subject,
      skill: trial.label || undefined,
      roll: value,
      target: numberNeeded(trial, rule),
    })),
  );
}

function marksEarned({ subject, actor, rule, bonusDice }: SubjectPlan, rounds: readonly Round[]): string[] {
  if (actor !== undefined) return [];
  const results = rounds.flatMap((round) => round.results);
  return [
    ...new Set(results.flatMap(({ trial, level }) => markEarned(subject.card, trial, { level, rule, bonusDice }))),
  ];
}

function replyTo(
  settled: SubjectPlan,
  rounds: readonly Round[],
  markNotes: readonly string[],
  context: Context,
): Reply {
  const { dice, voice } = context;
  const { subject, actor, doubtful } = settled;
  const notes = [...(dice.exhausted ? [rollWords(voice).extraDiceRanOut] : []), ...markNotes];
  const warning = doubtful && voice.say(checkText.loneCount, { letter: doubtful.letter, count: doubtful.count });
  const who = actor
    ? voice.say(playerText.onBehalf, { name: actor, caller: playerOf(context).name })
    : byline(context, subject);
  const [only, another] = rounds.flatMap(({ results }) => results);
  const result = { totals: rounds.map((round) => round.roll.value), ...(only && !another && { outcome: only.level }) };
  return withWarnings({ ...showCheck(who, settled, rounds, notes, voice), result }, warning, ...settled.warnings);
}

/** A button holds only text, so there is none for a check that the text would not repeat. */
function againButton({ input, trials }: SubjectPlan, voice: Voice): Button[] {
  const hasFreeName = "chosen" in input && trials.some(({ skill }) => skill === undefined);
  if (input.person !== undefined || hasFreeName) return [];
  return [{ kind: "button", label: voice.say(checkText.again), command: spaced(`.${input.word}`, input.text) }];
}

function roll(planned: SubjectPlan, context: Context, how: "open" | "hidden"): CheckResult {
  const { voice } = context;
  const { subject, actor } = planned;
  const { settled, rounds } = rollRounds(planned, context);
  const marks = marksEarned(settled, rounds);
  const awarded = awardMarks(voice, how === "open" ? [{ player: subject, marks }] : []);
  const reply = replyTo(settled, rounds, awarded.notes, context);
  const made = checksMade(settled, rounds);
  const partyRow = context.inParty
    ? checkRow(subject.name, settled, rounds, awarded.notes.length > 0, voice)
    : undefined;
  const rolled = { reply, levels: made.map(({ level }) => level), made, partyRow };
  if (how === "hidden") return { ...rolled, marks: { cardId: subject.record?.id, skills: marks } };
  const isOwn = (actor ?? context.actor) === undefined;
  const failure = isOwn ? failureOf(context, subject, settled, rounds) : undefined;
  const kept = failure ? [keepFailure(context, subject, failure)] : isOwn ? dropFailure(context, subject) : [];
  const buttons = [...againButton(settled, voice), ...(failure ? secondChances(failure, subject, voice) : [])];
  return {
    ...rolled,
    reply: buttons.length > 0 ? { ...reply, controls: [buttons] } : reply,
    changes: [...awarded.changes, ...kept],
  };
}

/** The d100 check, with any bonus dice, difficulty, rounds and further skills. */
export const percentileCheck: Check<SubjectPlan> = {
  reads: ({ person }: CheckInput, origin: Origin): Reads => failureReads(origin, [person]),
  plan,
  roll,
  names: skillNames,
  odds: (planned: SubjectPlan, { voice }: Context): string[] =>
    checkOdds(planned, planned.actor ?? planned.subject.name, voice),
};
