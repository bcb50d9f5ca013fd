import { withValue } from "../../../cards/values.ts";
import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { asCard, toneOf } from "../../../core/view.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { checkText } from "../check/messages.ts";
import { candidateMarks, diceNotes, showVerdict, verdictMarks } from "../check/show.ts";
import { reasonOption } from "../check/slash.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { CTHULHU } from "../messages.ts";
import { requireCard } from "../percentile-card.ts";
import { judgeTask, numberNeeded } from "../rules/difficulty.ts";
import { isSuccess } from "../rules/judge.ts";
import {
  type Bar,
  barToLuck,
  barToPush,
  hasSecondChances,
  LUCK,
  levelBought,
  missedBy,
} from "../rules/second-chance.ts";
import { dropFailure, failureReads, keepFailure, type LastFailure, newStamp, requireFailure } from "./last-failure.ts";
import { secondChanceHelp, secondChanceLabels, secondChanceText } from "./messages.ts";

const SHARED = {
  section: CTHULHU,
  family: "ra",
  takesMentions: true,
  usesCard: true,
  suits: (context: Context): boolean => hasSecondChances(ruleInForce(context, playerOf(context).card)),
  reads: (_args: unknown, origin: Origin): Reads => failureReads(origin, [undefined]),
} as const;

function requireOwn({ mentions }: Input): void {
  if (mentions.length > 0) throw refusal(secondChanceText.ownOnly);
}

function refuseIfBarred(bar: Bar | undefined): void {
  if (bar !== undefined) throw refusal(secondChanceText.bars[bar]);
}

function checkName({ label }: LastFailure, voice: Voice): string {
  return voice.say(checkText.subject, { skill: label }).trim();
}

function pushRoll(typed: string, context: Context): Outcome {
  const { voice } = context;
  const player = playerOf(context);
  const failure = requireFailure(context, player);
  refuseIfBarred(barToPush(failure));
  const { rule, bonusDice } = failure;
  const roll = rollPercentile(context.dice, bonusDice);
  const level = judgeTask(roll.value, failure, rule);
  const marks = markEarned(player.card, failure, { level, rule, bonusDice });
  const { notes, changes } = awardMarks(voice, [{ player, marks }]);
  const heading = voice.say(secondChanceText.pushed, { who: player.name, check: checkName(failure, voice) });
  const lines = [
    labelled(voice, heading, context.unread.reason(typed) || failure.reason),
    showVerdict(roll.value, { trial: failure, level }, rule, voice, diceNotes(roll, bonusDice, voice)),
    ...(isSuccess(level) ? notes : [voice.say(secondChanceText.pushFailed)]),
  ];
  return {
    reply: asCard({ text: lines.join("\n"), result: { totals: [roll.value], outcome: level } }, toneOf([level]), [
      verdictMarks(roll.value, { trial: failure, level }, rule, voice),
      candidateMarks(roll, voice),
    ]),
    changes: [...changes, keepFailure(context, player, { ...failure, tried: "push" })],
    checks: [level],
    made: [{ level, skill: failure.label || undefined, roll: roll.value, target: numberNeeded(failure, rule) }],
  };
}

export const push = defineCommand<string>({
  ...SHARED,
  words: ["push", "孤注一掷", "孤注"],
  help: secondChanceHelp.push,
  slash: [
    slashForm({
      name: "push",
      label: secondChanceLabels.push,
      options: { reason: reasonOption },
      toText: ({ reason }): string => spaced(".push", reason),
    }),
  ],
  parse(input: Input): string {
    requireOwn(input);
    return input.text;
  },
  run: pushRoll,
});

interface LuckArgs {
  /** Undefined spends what the check missed by. */
  readonly points: number | undefined;
}

function parseLuck(input: Input): LuckArgs {
  requireOwn(input);
  if (input.text === "") return { points: undefined };
  const points = Number(/^(\d{1,3}) ?(?:点|points?)?$/.exec(input.folded)?.[1]);
  if (points >= 1) return { points };
  throw refusal(secondChanceText.luckUsage);
}

function spendLuck(args: LuckArgs, context: Context): Outcome {
  const { voice } = context;
  const player = playerOf(context);
  const failure = requireFailure(context, player);
  refuseIfBarred(barToLuck(failure));
  const card = requireCard(context, player);
  const before = card.values.get(LUCK);
  if (before === undefined) throw refusal(secondChanceText.noLuck);
  const points = args.points ?? missedBy(failure);
  if (points >= failure.roll) throw refusal(secondChanceText.tooMuch, { roll: failure.roll, most: failure.roll - 1 });
  if (points > before) throw refusal(secondChanceText.notEnough, { points, luck: before });
  const roll = failure.roll - points;
  const level = levelBought(roll, failure);
  const lowered = { ...failure, roll, tried: "luck", stamp: newStamp(context) } as const;
  const lines = [
    voice.say(secondChanceText.spent, {
      who: player.name,
      points,
      check: checkName(failure, voice),
      roll: failure.roll,
    }),
    showVerdict(roll, { trial: failure, level }, failure.rule, voice),
    voice.say(secondChanceText.luckLeft, { before, after: before - points }),
    ...(isSuccess(level) ? [] : [voice.say(secondChanceText.stillShort, { points: missedBy(lowered) })]),
  ];
  return {
    reply: asCard({ text: lines.join("\n"), result: { totals: [roll], outcome: level } }, toneOf([level]), [
      verdictMarks(roll, { trial: failure, level }, failure.rule, voice),
    ]),
    changes: [
      ...saveCard(context, player, withValue(card, LUCK, before - points)),
      ...(isSuccess(level) ? dropFailure(context, player) : [keepFailure(context, player, lowered)]),
    ],
  };
}

export const luck = defineCommand<LuckArgs>({
  ...SHARED,
  words: ["luck", "花费幸运", "燃运"],
  help: secondChanceHelp.luck,
  slash: [
    slashForm({
      name: "luck",
      label: secondChanceLabels.luck,
      options: { points: { type: "integer", label: secondChanceLabels.points, min: 1, max: 99 } },
      toText: ({ points }): string => spaced(".luck", points),
    }),
  ],
  parse: parseLuck,
  run: spendLuck,
});
