import { defineCommand, type Input, type Outcome, type Result } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { replaceMarks } from "../../../core/mention.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf, refuseTypedMention, subjectOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { type Person, withWarnings } from "../../../core/reply.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { asCard } from "../../../core/view.ts";
import { type PercentileRoll, rollPercentile } from "../../../dice/percentile.ts";
import { type TypedTargets, takeTargetOption, targetOption } from "../../../features/fight/index.ts";
import { trackerReads } from "../../../features/tracker/index.ts";
import { doubtsAbout } from "../check/plan.ts";
import { opensCheck } from "../check/read.ts";
import { candidateMarks, diceNotes, showVerdict, trialNotes, verdictMarks } from "../check/show.ts";
import { isKnownName } from "../check/skills.ts";
import { bonusOption, skillOption, spellBonus } from "../check/slash.ts";
import { rollTrial } from "../check/trial.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { CTHULHU } from "../messages.ts";
import { percentileCard } from "../percentile-card.ts";
import { judgeTask } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { isSuccess, type Level } from "../rules/judge.ts";
import { type Contender, type Decision, decide, decideMelee, type Melee } from "../rules/opposed.ts";
import { dropFailure, failureReads } from "../second-chance/last-failure.ts";
import { opposedHelp, opposedLabels, opposedText } from "./messages.ts";
import { opposedOdds } from "./odds.ts";
import { requireMayOppose, takeOpponent } from "./opponent.ts";
import { readOpposed } from "./read.ts";
import { meleeBetween, type Side, sideOf } from "./side.ts";

/** The colour is that of the first side's fortune. */
const OUTCOME_TONES = { first: "success", second: "failure", none: "mixed" } as const;

interface OpposedArgs {
  readonly text: string;
  readonly tentative: boolean;
  /** The first side is the caller unless two people are mentioned. */
  readonly first: Person | undefined;
  readonly second: Person | undefined;
  readonly targets: TypedTargets | undefined;
}

interface RolledSide extends Side {
  readonly roll: PercentileRoll;
  readonly level: Level;
}

function parseOpposed(input: Input): OpposedArgs {
  const { tentative, mentions } = input;
  const people = [...new Map(mentions.map((person) => [person.id, person])).values()];
  if (people.length > 2) throw refusal(opposedText.twoAtMost);
  const { rest, targets } = takeTargetOption(replaceMarks(input.text, mentions, () => " ").trim(), []);
  refuseTypedMention(rest);
  // In `-t @ann` the mention is the second side, as it is without the option.
  const named = targets?.text === "" && people.length > 0 ? undefined : targets;
  return { text: rest, tentative, first: people.at(-2), second: people.at(-1), targets: named };
}

function rollSide({ dice }: Context, side: Side, rule: HouseRule): RolledSide {
  const trial = rollTrial(side.trial, dice);
  const roll = rollPercentile(dice, side.bonusDice);
  return { ...side, trial, roll, level: judgeTask(roll.value, trial, rule) };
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
  // A bare number against Dodge may or may not be a blow, so the table is told what melee would make of it.
  const stances = sides.map(({ stance }) => stance);
  const dodged = sameLevel && !bothMissed && stances.includes("dodge") && stances.includes(undefined);
  return [
    (bothMissed ? voice.say(opposedText.bothMissed) : "") +
      (winner === undefined
        ? voice.say(opposedText.tie)
        : voice.say(opposedText.wins[decision.by], { name: winner.name })),
    ...(dodged ? [voice.say(opposedText.dodgeNote)] : []),
  ];
}

function showMelee(voice: Voice, first: Side, second: Side, { winner }: Decision, melee: Melee): string {
  if (winner === undefined) return voice.say(opposedText.nobodyHit);
  const [attacker, defender] = melee.attacker === 0 ? [first.name, second.name] : [second.name, first.name];
  return voice.say(opposedText.melee[winner === melee.attacker ? "hit" : melee.defence], { attacker, defender });
}

function settle(context: Context, first: RolledSide, second: RolledSide, rule: HouseRule, heading: string): Outcome {
  const sides = [first, second];
  const contender = ({ roll, trial, level }: RolledSide): Contender => ({
    roll: roll.value,
    skill: trial.value,
    level,
  });
  const melee = meleeBetween(first, second, rule);
  const [one, other] = [contender(first), contender(second)];
  const decision = melee ? decideMelee(one, other, melee) : decide(one, other, rule);
  const earned = sides.map((side, index) => {
    const mayMark = rule === "DG" || index === decision.winner;
    return { ...side, marks: mayMark ? markEarned(side.player?.card, side.trial, { ...side, rule }) : [] };
  });
  const { notes, changes } = awardMarks(context.voice, earned);
  const lines = [
    heading,
    ...sides.map((side) => showSide(context, side, rule)),
    ...(melee
      ? [showMelee(context.voice, first, second, decision, melee)]
      : showDecision(context, sides, decision, rule)),
    ...notes,
  ];
  const outcome = decision.winner === undefined ? "none" : decision.winner === 0 ? "first" : "second";
  const result = { totals: sides.map(({ roll }) => roll.value), outcome };
  const warnings = sides.flatMap(({ trial }) => doubtsAbout(trial, false, context.voice));
  const marks = sides.flatMap((side) => [
    verdictMarks(side.roll.value, side, rule, context.voice),
    candidateMarks(side.roll, context.voice),
  ]);
  return {
    reply: withWarnings(asCard({ text: lines.join("\n"), result }, OUTCOME_TONES[outcome], marks), ...warnings),
    changes: [...changes, ...sides.flatMap(({ player }) => (player ? dropFailure(context, player) : []))],
    changesIncidental: true,
    checks: sides.map(({ level }) => level),
    made: sides.flatMap(({ player, level, trial, roll }) =>
      player ? [{ level, player, skill: trial.label || undefined, roll: roll.value, target: trial.value }] : [],
    ),
  };
}

export const opposedCheck = defineCommand({
  words: ["rav", "rcv"],
  family: "ra",
  section: CTHULHU,
  help: opposedHelp.rav,
  joins: true,
  takesMentions: true,
  forNonPlayers: true,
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
        target: targetOption,
      },
      toText: ({ skill, opponent, against, bonus, their_bonus, target }): string =>
        spaced(
          ".rav",
          spellBonus(bonus),
          skill,
          "vs",
          spellBonus(their_bonus),
          against,
          opponent,
          target && `-t ${target}`,
        ),
    }),
  ],
  parse: parseOpposed,
  odds: opposedOdds,
  reads: ({ first, second }: OpposedArgs, origin: Origin): Reads => ({
    slots: [failureReads(origin, [first, second]), trackerReads(origin)].flatMap(({ slots = [] }) => slots),
  }),
  worksOffline: ({ second, targets }: OpposedArgs): boolean => (second ?? targets) === undefined,
  run(args: OpposedArgs, context: Context): Result {
    const { rest, target } = takeOpponent(context, args.text, args.targets);
    if (target !== undefined && args.first !== undefined) throw refusal(opposedText.oneOpponent);
    // Against someone in the order, the one who is mentioned takes the first side.
    const [challenger, mentioned] = target === undefined ? [args.first, args.second] : [args.second, undefined];
    const ownCard = percentileCard(context, playerOf(context, challenger));
    if (args.tentative && (!opensCheck(args.text, ownCard) || isKnownName(ownCard, `v${args.text}`))) return undefined;
    const player = subjectOf(context, challenger);
    const opponent = mentioned ? playerOf(context, mentioned) : target?.player;
    const nonPlayer = opponent === undefined ? target : undefined;
    if (opponent !== undefined) context.records.need(failureReads(context, [opponent]));
    const sameCard = player.record !== undefined && player.record.id === opponent?.record?.id;
    if (opponent?.id === player.id || sameCard) throw refusal(opposedText.againstSelf);
    const rule = ruleInForce(context, player.card);
    const theirCard = opponent ? percentileCard(context, opponent) : (nonPlayer?.card ?? ownCard);
    const request = readOpposed(rest, ownCard, theirCard);
    if (nonPlayer !== undefined) requireMayOppose(context, nonPlayer, request.second);
    const first = sideOf(context, player, request.first, rule);
    const second = sideOf(context, opponent, request.second, rule, nonPlayer);
    const heading = labelled(
      context.voice,
      context.voice.say(opposedText.heading, { caller: playerOf(context).name }),
      context.unread.reason(request.reason),
    );
    return settle(context, rollSide(context, first, rule), rollSide(context, second, rule), rule, heading);
  },
});
