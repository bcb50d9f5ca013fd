import { defineCommand, type Input, type Outcome, type Result } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { replaceMarks } from "../../../core/mention.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import { playerOf, refuseTypedMention, subjectOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { type PercentileRoll, rollPercentile } from "../../../dice/percentile.ts";
import { opensCheck } from "../check/read.ts";
import { diceNotes, showVerdict, trialNotes } from "../check/show.ts";
import { isKnownName } from "../check/skills.ts";
import { bonusOption, skillOption, spellBonus } from "../check/slash.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { CTHULHU } from "../messages.ts";
import { percentileCard } from "../percentile-card.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, judge, type Level } from "../rules/judge.ts";
import { type Contender, type Decision, decide } from "../rules/opposed.ts";
import { opposedHelp, opposedLabels, opposedText } from "./messages.ts";
import { opposedOdds } from "./odds.ts";
import { readOpposed } from "./read.ts";
import { type Side, sideOf } from "./side.ts";

const DODGE = "闪避";

interface OpposedArgs {
  readonly text: string;
  readonly tentative: boolean;
  /** The first side is the caller unless two people are mentioned. */
  readonly first: Person | undefined;
  readonly second: Person | undefined;
}

interface RolledSide extends Side {
  readonly roll: PercentileRoll;
  readonly level: Level;
}

function parseOpposed(input: Input): OpposedArgs {
  const people = [...new Map(input.mentions.map((person) => [person.id, person])).values()];
  if (people.length > 2) throw refusal(opposedText.twoAtMost);
  const text = replaceMarks(input.text, people, () => " ").trim();
  refuseTypedMention(text);
  return { text, tentative: input.tentative, first: people.at(-2), second: people.at(-1) };
}

function rollSide({ dice }: Context, side: Side, rule: HouseRule): RolledSide {
  const roll = rollPercentile(dice, side.bonusDice);
  return { ...side, roll, level: judge(roll.value, side.trial.value, rule) };
}

function showSide({ voice }: Context, side: RolledSide, rule: HouseRule): string {
  const who = noted(voice, spaced(side.name, side.trial.label), trialNotes(side.trial, voice));
  return labelled(
    voice,
    who,
    showVerdict(side.roll.value, side, rule, voice, diceNotes(side.roll, side.bonusDice, voice)),
  );
}

function showDecision({ voice }: Context, sides: readonly RolledSide[], decision: Decision, rule: HouseRule): string[] {
  const winner = decision.winner === undefined ? undefined : sides[decision.winner];
  const bothMissed = sides.every(({ level }) => !isSuccess(level));
  if (winner === undefined && bothMissed && rule === "DG") return [voice.say(opposedText.nobody)];
  const sameLevel = decision.by !== "level" && rule !== "DG";
  const dodged = sameLevel && !bothMissed && sides.filter(({ trial }) => trial.skill === DODGE).length === 1;
  return [
    (bothMissed ? voice.say(opposedText.bothMissed) : "") +
      (winner === undefined
        ? voice.say(opposedText.tie)
        : voice.say(opposedText.wins[decision.by], { name: winner.name })),
    ...(dodged ? [voice.say(opposedText.dodgeNote)] : []),
  ];
}

function settle(context: Context, first: RolledSide, second: RolledSide, rule: HouseRule, heading: string): Outcome {
  const sides = [first, second];
  const contender = ({ roll, trial, level }: RolledSide): Contender => ({
    roll: roll.value,
    skill: trial.value,
    level,
  });
  const decision = decide(contender(first), contender(second), rule);
  const earned = sides.map((side, index) => {
    const mayMark = rule === "DG" || index === decision.winner;
    return { ...side, marks: mayMark ? markEarned(side.player?.card, side.trial, { ...side, rule }) : [] };
  });
  const { notes, changes } = awardMarks(context.voice, earned);
  const lines = [
    heading,
    ...sides.map((side) => showSide(context, side, rule)),
    ...showDecision(context, sides, decision, rule),
    ...notes,
  ];
  return {
    reply: lines.join("\n"),
    changes,
    changesIncidental: true,
    checks: sides.map(({ level }) => level),
  };
}

export const opposedCheck = defineCommand({
  words: ["rav", "rcv"],
  family: "ra",
  section: CTHULHU,
  help: opposedHelp.rav,
  joins: true,
  takesMentions: true,
  usesCard: true,
  slash: [
    slashForm({
      name: "rav",
      label: opposedLabels.command,
      options: {
        skill: { ...skillOption, label: opposedLabels.skill, required: true },
        opponent: { type: "player", label: opposedLabels.opponent },
        against: { ...skillOption, label: opposedLabels.against },
        bonus: bonusOption,
        their_bonus: { ...bonusOption, label: opposedLabels.theirBonus },
      },
      toText: ({ skill, opponent, against, bonus, their_bonus }): string =>
        spaced(".rav", spellBonus(bonus), `${skill},`, spellBonus(their_bonus), against, opponent),
    }),
  ],
  parse: parseOpposed,
  odds: opposedOdds,
  worksOffline: ({ second }: OpposedArgs): boolean => second === undefined,
  run(args: OpposedArgs, context: Context): Result {
    const ownCard = percentileCard(context, playerOf(context, args.first));
    if (args.tentative && (!opensCheck(args.text, ownCard) || isKnownName(ownCard, `v${args.text}`))) return undefined;
    const player = subjectOf(context, args.first);
    const opponent = args.second && playerOf(context, args.second);
    const sameCard = player.record !== undefined && player.record.id === opponent?.record?.id;
    if (opponent?.id === player.id || sameCard) throw refusal(opposedText.againstSelf);
    const rule = ruleInForce(context, player.card);
    const request = readOpposed(args.text, ownCard, opponent ? percentileCard(context, opponent) : ownCard);
    const first = sideOf(context, player, request.first, rule);
    const second = sideOf(context, opponent, request.second, rule);
    const heading = labelled(
      context.voice,
      context.voice.say(opposedText.heading, { caller: playerOf(context).name }),
      request.reason,
    );
    return settle(context, rollSide(context, first, rule), rollSide(context, second, rule), rule, heading);
  },
});
