import { blankCard, type Card } from "../../../cards/card.ts";
import { displayName } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import type { MadeCheck } from "../../../core/made-check.ts";
import { type Player, playerOf } from "../../../core/player.ts";
import type { Change } from "../../../core/records/record.ts";
import { refusal } from "../../../core/refusal.ts";
import { spaced } from "../../../core/slash.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { savedNonPlayer } from "../../../features/npc/index.ts";
import type { NonPlayer, TrackerEntry } from "../../../features/tracker/index.ts";
import {
  checkedScore,
  clipName,
  namer,
  newNonPlayer,
  readyCard,
  requireEachOnce,
} from "../../../features/tracker/index.ts";
import { bonusDiceUnder } from "../check/plan.ts";
import { diceNotes, showVerdict, trialNotes } from "../check/show.ts";
import { findSkill, isKnownName } from "../check/skills.ts";
import { type Target, targetOf } from "../check/target.ts";
import { type Trial, trialOf } from "../check/trial.ts";
import { awardMarks, markEarned } from "../growth/marks.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { cardRulesUnder, isPercentile, percentileCard, withNameInRefusal } from "../percentile-card.ts";
import { judgeTask } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import type { Level } from "../rules/judge.ts";
import { rosterText } from "./messages.ts";
import type { Adjustment, Listed } from "./read-roster.ts";

export interface Participant extends Adjustment {
  readonly name: string;
  /** Undefined for a non-player. */
  readonly player: Player | undefined;
  /** The numbers that a saved non-player brings into a fight. */
  readonly npc?: NonPlayer | undefined;
  readonly card: Card;
  readonly rule: HouseRule;
}

/** A participant's check, once rolled. */
export interface Checked {
  readonly participant: Participant;
  readonly trial: Trial;
  readonly roll: number;
  readonly level: Level;
  readonly text: string;
  readonly marks: readonly string[];
}

export function npcNames(roster: readonly Listed[]): string[] {
  return roster.flatMap((listed) => (listed.kind === "npc" ? listed.name : []));
}

export function participantsOf(
  context: Context,
  roster: readonly Listed[],
  inOrder: readonly TrackerEntry[],
): Participant[] {
  const players = roster.flatMap((listed) => (listed.kind === "player" ? [playerOf(context, listed.person)] : []));
  requireEachOnce(players);
  const namesFor = namer(players, inOrder);
  const tableRule = ruleInForce(context, playerOf(context).card);
  const blank = blankCard("", cardRulesUnder(tableRule));
  return roster.flatMap((listed): Participant[] => {
    if (listed.kind === "npc") {
      const given = listed.chosen ? listed.name : context.unread.name(listed.name);
      const saved = savedNonPlayer(context, given);
      if (saved === undefined && listed.number === undefined) throw refusal(rosterText.badNpc, { typed: listed.name });
      const npc = saved && newNonPlayer(context, readyCard(context, saved));
      const member = { ...listed, player: undefined, npc, card: isPercentile(saved) ? saved : blank, rule: tableRule };
      return namesFor(given, listed.count).map((name) => ({ ...member, name }));
    }
    const player = playerOf(context, listed.person);
    if (listed.number === undefined && player.id !== context.from.id && !player.seated) {
      throw refusal(rosterText.noCard, { name: player.name });
    }
    const card = percentileCard(context, player);
    return [{ ...listed, name: clipName(player.name), player, card, rule: ruleInForce(context, player.card) }];
  });
}

function forParticipant<Result>({ name, skill, number, card }: Participant, work: () => Result): Result {
  return withNameInRefusal(name, () => {
    // In `@ann cultist:80` the npc: was forgotten, and 80 is not Ann's.
    if (skill !== undefined && number !== undefined && !isKnownName(card, skill)) {
      throw refusal(rosterText.unreadable, { typed: clipName(`${skill}:${number}`) });
    }
    return work();
  });
}

/** The value as the card has it, adjusted. Nothing is checked, so a Delta Green stat is not multiplied. */
export function plainValue(context: Context, participant: Participant, usual: string): Target {
  const { card, skill = usual, number, steps, bonus, rule } = participant;
  return forParticipant(participant, () => {
    if (bonus !== 0) throw refusal(rosterText.nothingRolled);
    const found = number === undefined ? findSkill(context, card, skill) : { value: number, source: "typed" as const };
    const target = targetOf(context, card, { number: found.value, steps }, rule);
    checkedScore(target.value);
    return { ...target, source: found.source, label: clipName(displayName(card.rules, skill, context.voice)) };
  });
}

export function trialFor(context: Context, participant: Participant, usual: string): Trial {
  const { card, skill = usual, number, steps, bonus, rule } = participant;
  return forParticipant(participant, () => {
    const trial = trialOf(context, card, { name: skill, number, steps, difficulty: "regular" }, rule, bonus);
    checkedScore(trial.value);
    return trial;
  });
}

export function rollCheck({ dice, voice }: Context, participant: Participant, trial: Trial): Checked {
  const { rule, bonus, player } = participant;
  const bonusDice = bonusDiceUnder(rule, bonus);
  const roll = rollPercentile(dice, bonusDice);
  const level = judgeTask(roll.value, trial, rule);
  const notes = [...trialNotes(trial, voice), ...diceNotes(roll, bonusDice, voice)];
  const text = spaced(trial.label, showVerdict(roll.value, { trial, level }, rule, voice, notes));
  return {
    participant,
    trial,
    roll: roll.value,
    level,
    text,
    marks: markEarned(player?.card, trial, { level, bonusDice, rule }),
  };
}

/** What checks leave behind: growth marks with a note of the new ones, and the players' checks for the log. */
export function marksAndLevels(
  { voice }: Context,
  checks: readonly Checked[],
): { readonly notes: string[]; readonly changes: Change[]; readonly made: MadeCheck[] } {
  return {
    ...awardMarks(
      voice,
      checks.map(({ participant, marks }) => ({ ...participant, marks })),
    ),
    made: checks.flatMap(({ participant: { player }, level, trial, roll }) =>
      player ? [{ level, player, skill: trial.label, roll, target: trial.value }] : [],
    ),
  };
}
