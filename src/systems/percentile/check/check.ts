import type { Check, CheckInput, CheckResult } from "../../../core/check.ts";
import type { Context } from "../../../core/context.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { playerText } from "../../../core/messages/player.ts";
import { byline, type Player, playerOf, subjectOf } from "../../../core/player.ts";
import { withWarnings } from "../../../core/reply.ts";
import { spaced } from "../../../core/slash.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { percentileCard } from "../percentile-card.ts";
import { judgeTask } from "../rules/difficulty.ts";
import { checkText } from "./messages.ts";
import { checkOdds } from "./odds.ts";
import { type CheckPlan, planCheck } from "./plan.ts";
import { opensCheck } from "./read.ts";
import { type Round, showCheck } from "./show.ts";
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

function roll(planned: SubjectPlan, context: Context, how: "open" | "hidden"): CheckResult {
  const { dice, voice } = context;
  const { input, subject, rule, bonusDice, doubtful, actor } = planned;
  const trials = planned.trials.map((trial) => rollTrial(trial, dice));
  const rounds = Array.from({ length: planned.rounds }, (): Round => {
    const rolled = rollPercentile(dice, bonusDice);
    return { roll: rolled, results: trials.map((trial) => ({ trial, level: judgeTask(rolled.value, trial, rule) })) };
  });
  const results = rounds.flatMap((round) => round.results);
  const levels = results.map(({ level }) => level);
  const earned = results.flatMap(({ trial, level }) => markEarned(subject.card, trial, { level, rule, bonusDice }));
  const marks = actor === undefined ? [...new Set(earned)] : [];
  const awarded = how === "open" ? awardMarks(voice, [{ player: subject, marks }]) : undefined;
  const notes = [...(dice.exhausted ? [rollWords(voice).extraDiceRanOut] : []), ...(awarded?.notes ?? [])];
  const warning = doubtful && voice.say(checkText.loneCount, { letter: doubtful.letter, count: doubtful.count });
  const who = actor
    ? voice.say(playerText.onBehalf, { name: actor, caller: playerOf(context).name })
    : byline(context, subject);
  const result = {
    totals: rounds.map((round) => round.roll.value),
    ...(levels.length === 1 && { outcome: levels[0] }),
  };
  const shown = showCheck(who, { ...planned, trials }, rounds, notes, voice);
  const reply = withWarnings({ ...shown, result }, warning, ...planned.warnings);
  if (awarded === undefined) return { reply, levels, marks: { cardId: subject.record?.id, skills: marks } };
  const command = spaced(`.${input.word}`, input.text);
  const again = { kind: "button", label: voice.say(checkText.again), command } as const;
  return {
    reply: input.person === undefined ? { ...reply, controls: [[again]] } : reply,
    levels,
    changes: awarded.changes,
  };
}

/** The d100 check, with any bonus dice, difficulty, rounds and further skills. */
export const percentileCheck: Check<SubjectPlan> = {
  plan,
  roll,
  names: skillNames,
  odds: (planned: SubjectPlan, { voice }: Context): string[] =>
    checkOdds(planned, planned.actor ?? planned.subject.name, voice),
};
