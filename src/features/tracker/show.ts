import type { Context } from "../../core/context.ts";
import { diceText } from "../../core/messages/dice.ts";
import { levelNames } from "../../core/messages/levels.ts";
import { labelled, noted } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Button, Reply } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { combatantsOf } from "./combatant.ts";
import { trackerText } from "./messages/tracker.ts";
import { holderOf, type Order, present, type TrackerEntry } from "./order.ts";
import { showStatus } from "./status.ts";

const BRIEF_NAME = 10;

function showStanding({ score, level }: TrackerEntry, voice: Voice): string {
  return spaced(score, level && voice.pick(levelNames[level]));
}

export function briefName(name: string): string {
  // The end of a name is kept, since that is where a group's members differ.
  return name.length <= BRIEF_NAME ? name : clip(name, BRIEF_NAME - 2) + [...name].slice(-2).join("");
}

export function showBriefly(entry: TrackerEntry, voice: Voice): string {
  return `${briefName(entry.name)} ${showStanding(entry, voice)}`;
}

export function numbered(lines: readonly string[]): string[] {
  return lines.map((line, index) => `${index + 1}. ${line}`);
}

/** A reply of one line for each entry, with a shorter form for a platform that cannot take it. */
export function listing(
  heading: string,
  lines: readonly string[],
  briefLines: readonly string[],
  notes: readonly string[],
  voice: Voice,
): Reply {
  return {
    text: [heading, ...lines, ...notes].join("\n"),
    briefer: [[heading, ...briefLines, voice.say(diceText.detailLeftOut)].join("\n")],
  };
}

/** Its stamp names the turn, so that two people pressing it pass the turn once. */
export function nextButton({ since }: Order, voice: Voice): Button[][] {
  return [[{ kind: "button", label: voice.say(trackerText.next), command: ".init next", stamp: `${since}` }]];
}

export function vacancyNotes(order: Order, voice: Voice): string[] {
  return holderOf(order)?.gone ? [voice.say(trackerText.vacant)] : [];
}

/** `combatants` are those of the entries that are present, in their order. */
export function showOrder(context: Context, order: Order, combatants = combatantsOf(context, present(order))): Reply {
  const { voice } = context;
  const entries = present(order);
  const statuses = new Map(combatants.map((each) => [each.entry, showStatus(context, order, each)]));
  if (entries.length === 0) return { text: voice.say(trackerText.empty) };
  const holder = holderOf(order);
  const lines = (show: (entry: TrackerEntry) => string): string[] =>
    numbered(
      entries.map((entry) => (entry === holder ? voice.say(trackerText.holding, { line: show(entry) }) : show(entry))),
    );
  const full = lines((entry) =>
    labelled(voice, entry.name, noted(voice, showStanding(entry, voice), statuses.get(entry) ?? [])),
  );
  const brief = lines((entry) => showBriefly(entry, voice));
  return {
    ...listing(voice.say(trackerText.heading, { round: order.round }), full, brief, vacancyNotes(order, voice), voice),
    controls: nextButton(order, voice),
  };
}
