import { lookUp } from "../../../cards/values.ts";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import { COMBAT } from "../../../core/section.ts";
import { spaced } from "../../../core/slash.ts";
import {
  type Arrival,
  adderOf,
  arrivalReads,
  byPrecedence,
  identityOf,
  join,
  listing,
  MOST_ENTRIES,
  nextButton,
  numbered,
  orderOf,
  present,
  saveOrder,
  showBriefly,
  type TrackerEntry,
  unlessFighting,
} from "../../../features/tracker/index.ts";
import { investigatorCard } from "../card/investigator.ts";
import { checkText } from "../check/messages.ts";
import { atPercentileTable } from "../percentile-card.ts";
import { COMBAT_SKILLS } from "../rules/combat.ts";
import { rosterHelp, rosterLabels, rosterText } from "./messages.ts";
import {
  marksAndLevels,
  npcNames,
  type Participant,
  participantsOf,
  plainValue,
  rollCheck,
  trialFor,
} from "./participants.ts";
import { type Listed, readRoster } from "./read-roster.ts";
import { rosterForm } from "./roster-slash.ts";

const DEX = "敏捷";

interface Placed extends Arrival {
  readonly participant: Participant;
}

function place(
  context: Context,
  participant: Participant,
  standing: Pick<TrackerEntry, "score" | "level">,
  text: string,
): Placed {
  const { name, player, npc } = participant;
  const line = labelled(context.voice, name, text);
  return {
    participant,
    line,
    entry: {
      ...(player ? identityOf(player) : { name, addedBy: adderOf(context), npc: unlessFighting(context, name, npc) }),
      ...standing,
    },
  };
}

function bestCombatSkill({ player, npc, card, rule }: Participant): number | undefined {
  if ((npc ? card : player?.card)?.rules !== investigatorCard || rule === "DG") return undefined;
  return Math.max(...COMBAT_SKILLS.map((skill) => lookUp(card, skill)?.value ?? 0));
}

/** A tie goes to the higher combat skill where everyone in it has a card to say, and otherwise stays as written. */
function inOrder({ voice }: Context, placed: readonly Placed[]): Arrival[] {
  const skills = new Map(placed.map((each) => [each, bestCombatSkill(each.participant)]));
  const ranked = placed.map((each) => {
    const rivals = placed
      .filter(({ entry }) => byPrecedence(entry, each.entry) === 0)
      .map((rival) => skills.get(rival));
    const skill = rivals.includes(undefined) || new Set(rivals).size < 2 ? undefined : skills.get(each);
    const line = skill === undefined ? each.line : voice.say(rosterText.tieBroken, { line: each.line, skill });
    return { entry: each.entry, line, skill: skill ?? 0 };
  });
  return ranked.sort((a, b) => byPrecedence(a.entry, b.entry) || b.skill - a.skill);
}

function enter(context: Context, heading: string, placed: readonly Placed[], notes: readonly string[]): Outcome {
  const { voice } = context;
  const arrivals = inOrder(context, placed);
  const { order, lines } = join(context, arrivals);
  const others = present(order).length - arrivals.length;
  const brief = numbered(arrivals.map(({ entry }) => showBriefly(entry, voice)));
  const reply = listing(
    heading,
    numbered(lines),
    brief,
    [...notes, others > 0 ? voice.say(rosterText.joined, { others }) : voice.say(rosterText.begun)],
    voice,
  );
  return { reply: { ...reply, controls: nextButton(order, voice) }, changes: saveOrder(context, order) };
}

function runFight(roster: readonly Listed[], context: Context): Outcome {
  const { voice } = context;
  const placed = participantsOf(context, roster, orderOf(context).entries).map((participant) => {
    const target = plainValue(context, participant, DEX);
    const working = target.working === `${target.value}` ? [] : [target.working];
    const notes = target.source === "base" ? [voice.say(checkText.baseValue, { working: target.working })] : working;
    const text = noted(voice, spaced(participant.skill && target.label, target.value), notes);
    return place(context, participant, { score: target.value }, text);
  });
  return enter(context, voice.say(rosterText.byValue), placed, []);
}

function runRolledFight(roster: readonly Listed[], context: Context): Outcome {
  const { voice } = context;
  const before = orderOf(context);
  const planned = participantsOf(context, roster, before.entries).map((participant) => ({
    participant,
    trial: trialFor(context, participant, DEX),
  }));
  // An order with no room for them is refused before any die is drawn.
  if (present(before).length + planned.length > MOST_ENTRIES) {
    const unrolled = planned.map(({ participant }) => place(context, participant, { score: 0 }, ""));
    join(context, unrolled);
  }
  const checks = planned.map(({ participant, trial }) => rollCheck(context, participant, trial));
  const placed = checks.map(({ participant, trial, level, text }) =>
    place(context, participant, { score: trial.value, level }, text),
  );
  const { notes, changes, made } = marksAndLevels(context, checks);
  const entered = enter(context, voice.say(rosterText.byLevel), placed, notes);
  return { ...entered, changes: [...(entered.changes ?? []), ...changes], made };
}

const SHARED = {
  section: COMBAT,
  takesMentions: true,
  usesCard: true,
  joins: true,
  parse: readRoster,
  reads: (roster: readonly Listed[], origin: Origin): Reads => arrivalReads(origin, npcNames(roster)),
} as const;

export const fight = defineCommand({
  ...SHARED,
  words: ["fi"],
  suits: atPercentileTable,
  family: "fi",
  help: rosterHelp.fi,
  slash: [rosterForm("fi", rosterLabels.fight, rosterLabels.npcs)],
  run: runFight,
});

export const rolledFight = defineCommand({
  ...SHARED,
  words: ["fic"],
  suits: atPercentileTable,
  family: "fic",
  help: rosterHelp.fic,
  slash: [rosterForm("fic", rosterLabels.rolledFight, rosterLabels.npcs)],
  run: runRolledFight,
});
