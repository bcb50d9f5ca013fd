import { rollWords } from "../../core/messages/dice.ts";
import { levelNames } from "../../core/messages/levels.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { phraseText } from "../../core/messages/punctuation.ts";
import type { Button, Reply } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { trackerText } from "./messages/tracker.ts";
import { holderOf, type Order, present, type TrackerEntry } from "./order.ts";

const BRIEF_NAME = 10;

function showStanding({ score, level }: TrackerEntry, locale: Locale): string {
  return spaced(score, level && levelNames[locale][level]);
}

export function briefName(name: string): string {
  // The end of a name is kept, since that is where a group's members differ.
  return name.length <= BRIEF_NAME ? name : clip(name, BRIEF_NAME - 2) + [...name].slice(-2).join("");
}

export function showBriefly(entry: TrackerEntry, locale: Locale): string {
  return `${briefName(entry.name)} ${showStanding(entry, locale)}`;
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
  locale: Locale,
): Reply {
  return {
    text: [heading, ...lines, ...notes].join("\n"),
    briefer: [[heading, ...briefLines, rollWords[locale].detailLeftOut].join("\n")],
  };
}

/** Its stamp names the turn, so that two people pressing it pass the turn once. */
export function nextButton({ since }: Order, locale: Locale): Button[][] {
  return [[{ kind: "button", label: trackerText[locale].next, command: ".init next", stamp: `${since}` }]];
}

export function vacancyNotes(order: Order, locale: Locale): string[] {
  return holderOf(order)?.gone ? [trackerText[locale].vacant] : [];
}

export function showOrder(order: Order, locale: Locale): Reply {
  const say = trackerText[locale];
  const entries = present(order);
  if (entries.length === 0) return { text: say.empty };
  const holder = holderOf(order);
  const lines = (show: (entry: TrackerEntry) => string): string[] =>
    numbered(entries.map((entry) => (entry === holder ? say.holding(show(entry)) : show(entry))));
  const full = lines((entry) => phraseText[locale].labelled(entry.name, showStanding(entry, locale)));
  const brief = lines((entry) => showBriefly(entry, locale));
  return {
    ...listing(say.heading(order.round), full, brief, vacancyNotes(order, locale), locale),
    controls: nextButton(order, locale),
  };
}
