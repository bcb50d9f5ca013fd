import { labelled } from "../../../core/messages/punctuation.ts";
import { refusal } from "../../../core/refusal.ts";
import { explainingFaults, oddsText } from "../../../features/odds/index.ts";
import { percent } from "../../../odds/figures.ts";
import { showBuffs } from "../card/buffs.ts";
import { bearingsLine } from "../fight/bearings.ts";
import { chancesOf } from "../rules/chance.ts";
import type { Sheet } from "../sheet.ts";
import { d20OddsText, d20Text } from "./messages.ts";
import type { Plan } from "./plan.ts";
import { titleOf } from "./show.ts";
import { assumptions, showParts } from "./working.ts";

const EDGES = ["plain", "advantage", "disadvantage"] as const;

/** The chance of a D20 check, save or attack: plain, with advantage and with disadvantage. */
export function d20CheckOdds(plan: Plan, sheet: Sheet): string[] {
  const { voice } = sheet.context;
  const { request, target, parts, extras } = plan;
  const attack = request.kind === "attack";
  if (target === undefined) throw refusal(attack ? d20OddsText.needsAc : d20OddsText.needsDc);
  const chances = explainingFaults(() => chancesOf(plan));
  if (chances === undefined) throw refusal(oddsText.tooCostly);
  const added = extras.map(({ sign, label }) => `${sign === 1 ? " + " : " - "}${label}`).join("");
  return [
    voice.say(attack ? d20OddsText.hitHeading : d20OddsText.passHeading, {
      title: voice.say(d20Text.heading, { who: sheet.who, title: titleOf(plan, voice) }),
    }),
    voice.say(d20OddsText.against, {
      roll: `d20${showParts(parts, voice)}${added}`,
      target: `${attack ? "AC" : "DC"} ${target}`,
    }),
    ...EDGES.map((edge) => labelled(voice, voice.say(d20OddsText.edges[edge]), percent(chances[edge]))),
    ...(request.rounds > 1 ? [voice.say(d20OddsText.eachRound, { rounds: request.rounds })] : []),
    ...(plan.naturals ? [voice.say(d20OddsText.naturals)] : []),
    ...[showBuffs(sheet.card, voice, plan.buffs) ?? []].flat(),
    ...bearingsLine(plan.bearings, voice),
    ...assumptions(parts, sheet.needsGame, voice),
  ];
}
