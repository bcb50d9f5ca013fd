import { defineCommand, type Input, type Result } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { byline, type Player, playerOf, subjectOf, takeMention } from "../../../core/player.ts";
import { type Person, withWarnings } from "../../../core/reply.ts";
import type { Settings } from "../../../core/settings/table.ts";
import { spaced } from "../../../core/slash.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { hiddenReads, hide } from "../../../features/hidden/hide.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { percentileCard } from "../percentile-card.ts";
import { judgeTask } from "../rules/difficulty.ts";
import type { Level } from "../rules/judge.ts";
import { checkHelp, checkText } from "./messages.ts";
import { type CheckPlan, planCheck } from "./plan.ts";
import { type CheckText, opensCheck } from "./read.ts";
import { type Round, showCheck } from "./show.ts";
import { isKnownName } from "./skills.ts";
import { bonusForm, checkForm } from "./slash.ts";

interface CheckArgs extends CheckText {
  readonly person: Person | undefined;
}

interface RolledCheck {
  readonly subject: Player;
  readonly plan: CheckPlan;
  readonly rounds: readonly Round[];
  readonly levels: readonly Level[];
  readonly marks: readonly string[];
  readonly notes: readonly string[];
  readonly warning: string | undefined;
}

function parseCheck(input: Input): CheckArgs {
  return { word: input.word, tentative: input.tentative, ...takeMention(input) };
}

function rollCheck(args: CheckArgs, context: Context): RolledCheck | undefined {
  // Another bot's command gets silence even if it mentions someone with no card.
  if (args.tentative && !opensCheck(args.text, percentileCard(context, playerOf(context, args.person))))
    return undefined;
  const subject = subjectOf(context, args.person);
  const plan = planCheck(context, subject, args);
  if (plan === undefined) return undefined;
  const { rule, bonusDice, doubtful } = plan;
  const rounds = Array.from({ length: plan.rounds }, (): Round => {
    const roll = rollPercentile(context.dice, bonusDice);
    return { roll, results: plan.trials.map((trial) => ({ trial, level: judgeTask(roll.value, trial, rule) })) };
  });
  const results = rounds.flatMap((round) => round.results);
  const marks = results.flatMap(({ trial, level }) => markEarned(subject.card, trial, { level, rule, bonusDice }));
  const notes = context.dice.exhausted ? [rollWords(context.voice).extraDiceRanOut] : [];
  const warning =
    doubtful && context.voice.say(checkText.loneCount, { letter: doubtful.letter, count: doubtful.count });
  return {
    subject,
    plan,
    rounds,
    levels: results.map(({ level }) => level),
    marks: [...new Set(marks)],
    notes,
    warning,
  };
}

function runOpenly(args: CheckArgs, context: Context): Result {
  const rolled = rollCheck(args, context);
  if (rolled === undefined) return undefined;
  const { subject, plan, rounds, levels, marks, notes, warning } = rolled;
  const awarded = awardMarks(context.voice, [{ player: subject, marks }]);
  const shown = showCheck(byline(context, subject), plan, rounds, [...notes, ...awarded.notes], context.voice);
  const reply = withWarnings(shown, warning);
  const again = {
    kind: "button",
    label: context.voice.say(checkText.again),
    command: spaced(`.${args.word}`, args.text),
  } as const;
  return {
    reply: args.person === undefined ? { ...reply, controls: [[again]] } : reply,
    changes: awarded.changes,
    changesIncidental: true,
    checks: levels,
  };
}

function playsPercentile({ game }: Settings): boolean {
  return game !== "dnd";
}

const SHARED = {
  section: "coc",
  joins: true,
  takesMentions: true,
  usesCard: true,
  parse: parseCheck,
} as const;

const OPEN = {
  ...SHARED,
  family: "ra",
  // Only the card can tell a name from a number, so it is `run` that refuses a skill while storage is down.
  worksOffline: ({ person }: CheckArgs): boolean => person === undefined,
  run: runOpenly,
} as const;

export const check = defineCommand({
  ...OPEN,
  words: ["ra", "rc"],
  help: checkHelp.ra,
  slash: [checkForm("ra")],
  when: playsPercentile,
});

export const bonusCheck = defineCommand({
  ...OPEN,
  words: ["rb", "rp"],
  help: checkHelp.rb,
  slash: [bonusForm("rb"), bonusForm("rp")],
});

export const hiddenCheck = defineCommand({
  ...SHARED,
  words: ["rah", "rch"],
  family: "rh",
  help: checkHelp.rah,
  slash: [checkForm("rah")],
  when: playsPercentile,
  secret: true,
  reads: (_args: CheckArgs, origin: Origin): Reads => hiddenReads(origin),
  run(args: CheckArgs, context: Context): Result | Promise<Result> {
    // A whole name beats a flag: `.rahp` checks HP.
    const card = percentileCard(context, playerOf(context, args.person));
    const rolled = args.tentative && isKnownName(card, `h${args.text}`) ? undefined : rollCheck(args, context);
    if (rolled === undefined) return undefined;
    const { subject, plan, rounds, levels, marks, notes, warning } = rolled;
    const reply = withWarnings(showCheck(byline(context, subject), plan, rounds, notes, context.voice), warning);
    return hide(context, { reply, checks: levels, marks, cardId: subject.record?.id });
  },
});
