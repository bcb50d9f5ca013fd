import { lookUp } from "../../../cards/values.ts";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import { COMBAT } from "../../../core/section.ts";
import { savedReads } from "../../../features/npc/index.ts";
import { briefName, listing, numbered } from "../../../features/tracker/index.ts";
import type { Trial } from "../check/trial.ts";
import { atPercentileTable } from "../percentile-card.ts";
import { movAfter, movementActions } from "../rules/combat.ts";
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

const CON = "体质";
const MOV = "移动力";

interface Runner {
  readonly participant: Participant;
  readonly mov: number;
  /** Undefined for a non-player, whose MOV is fixed. */
  readonly trial?: Trial;
}

function runnerOf(context: Context, participant: Participant): Runner {
  const { player, card, name } = participant;
  if (player === undefined) return { participant, mov: plainValue(context, participant, MOV).value };
  const trial = trialFor(context, participant, CON);
  // Delta Green has no MOV, so an agent's card keeps it under whichever name was typed.
  const mov = (lookUp(card, MOV) ?? lookUp(card, "MOV"))?.value;
  if (mov === undefined) throw refusal(rosterText.noMov, { name });
  return { participant, mov, trial };
}

function runChase(roster: readonly Listed[], context: Context): Outcome {
  const { voice } = context;
  const results = participantsOf(context, roster, [])
    .map((participant) => runnerOf(context, participant))
    .map(({ participant, mov, trial }) => {
      const check = trial && rollCheck(context, participant, trial);
      return { name: participant.name, check, before: mov, after: check ? movAfter(mov, check.level) : mov };
    })
    .sort((a, b) => b.after - a.after);
  const slowest = Math.min(...results.map(({ after }) => after));
  const lines = results.map(({ name, check, before, after }) => {
    const line = voice.say(rosterText.runner, {
      name,
      mov: before === after ? `${after}` : `${before} → ${after}`,
      actions: movementActions(after, slowest),
    });
    return check ? `${line}\n· ${check.text}` : line;
  });
  const brief = results.map(({ name, after }) =>
    voice.say(rosterText.briefRunner, { name: briefName(name), mov: after, actions: movementActions(after, slowest) }),
  );
  const { notes, changes, made } = marksAndLevels(
    context,
    results.flatMap(({ check }) => check ?? []),
  );
  return {
    reply: listing(voice.say(rosterText.speeds), numbered(lines), numbered(brief), notes, voice),
    changes,
    changesIncidental: true,
    made,
  };
}

export const chase = defineCommand({
  words: ["mov"],
  suits: atPercentileTable,
  family: "mov",
  section: COMBAT,
  help: rosterHelp.mov,
  slash: [rosterForm("mov", rosterLabels.chase, rosterLabels.runners)],
  joins: true,
  takesMentions: true,
  usesCard: true,
  parse: readRoster,
  reads: (roster: readonly Listed[], origin: Origin): Reads => savedReads(origin, npcNames(roster)),
  run: runChase,
});
