import { diceText } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { MAX_EXTRA_DICE } from "../../dice/limits.ts";
import type { Expression, Notation } from "../../dice/syntax.ts";
import { estimatedPercent, figure, percent } from "../../odds/figures.ts";
import { chanceInterval, type Odds } from "../../odds/result.ts";
import { rowsOf } from "../../odds/rows.ts";
import { chartLines, rowLabel } from "./chart.ts";
import { oddsText } from "./messages.ts";

/** With fewer, the bars would show more noise than shape. */
const TRIALS_FOR_A_CHART = 200;

/** The lines of a reply. The chart is the part to leave out when room is short. */
export interface Report {
  readonly summary: readonly string[];
  readonly chart: readonly string[];
  readonly notes: readonly string[];
}

export function textOf({ summary, chart, notes }: Report): string {
  return [...summary, ...chart, ...notes].join("\n");
}

export function nameOf({ source, spelled }: Notation): string {
  return (spelled ?? source).trim();
}

function compares(node: Expression): boolean {
  return node.kind === "group" ? compares(node.inner) : node.kind === "compare";
}

export function asksForChance({ rounds, root }: Notation): boolean {
  return rounds === 1 && compares(root);
}

export function roundsLines({ rounds, root }: Notation, voice: Voice): string[] {
  if (root.kind === "several") return [voice.say(oddsText.rollsSum, { rolls: root.rolls.length })];
  if (rounds === 1) return [];
  return [compares(root) ? voice.say(oddsText.roundsCount, { rounds }) : voice.say(oddsText.roundsSum, { rounds })];
}

export function hintLines(notations: readonly Notation[], voice: Voice): string[] {
  return notations.flatMap(({ hint }) =>
    hint?.kind === "countsDice" ? [voice.say(diceText.hints.countsDice, { suggestion: hint.suggestion })] : [],
  );
}

/** Why the figures are estimates, if they are. */
export function simulationLines({ simulation }: Pick<Odds, "simulation">, voice: Voice): string[] {
  if (simulation === undefined) return [];
  const { reason, trials } = simulation;
  if (reason === "extraDice") return [voice.say(oddsText.simulated.extraDice, { trials, limit: MAX_EXTRA_DICE })];
  return [voice.say(oddsText.simulated[reason], { trials })];
}

/** The chance of one value, which is 0% or 100% only if the bounds say so. */
export function chanceText(odds: Odds, value: number, voice: Voice): string {
  const { simulation, min, max } = odds;
  if (value < min || value > max || min === max) return percent(Number(value === min));
  const chance = odds.chanceOf(value);
  if (simulation === undefined) return percent(chance);
  const { low, high } = chanceInterval(chance, simulation.trials);
  return voice.say(oddsText.estimate, {
    chance: estimatedPercent(chance, simulation.trials),
    low: percent(low),
    high: percent(high),
  });
}

function bound(value: number | string): string {
  return String(value).replace("Infinity", "∞");
}

export function totalReport(notation: Notation, subject: string, odds: Odds, voice: Voice): Report {
  const { simulation } = odds;
  const notes = hintLines([notation], voice);
  if (asksForChance(notation)) {
    const summary = [
      ...simulationLines(odds, voice),
      voice.say(oddsText.chance, { subject, chance: chanceText(odds, 1, voice) }),
    ];
    return { summary, chart: [], notes };
  }
  const head = [
    voice.say(oddsText.title, { subject }),
    ...simulationLines(odds, voice),
    ...roundsLines(notation, voice),
  ];
  if (odds.exact && odds.min === odds.max)
    return { summary: [...head, voice.say(oddsText.always, { value: odds.min })], chart: [], notes };
  const interval = simulation?.meanInterval;
  const summary = [
    ...head,
    voice.say(oddsText.moments, { mean: figure(odds.mean), deviation: figure(Math.sqrt(odds.variance)) }),
    ...(interval === undefined
      ? []
      : [voice.say(oddsText.meanInterval, { low: bound(figure(interval.low)), high: bound(figure(interval.high)) })]),
    voice.say(odds.exact ? oddsText.range : oddsText.within, { min: bound(odds.min), max: bound(odds.max) }),
  ];
  if (simulation !== undefined && simulation.trials < TRIALS_FOR_A_CHART) return { summary, chart: [], notes };
  const rows = rowsOf(odds).map((row) => {
    const weight = odds.chanceBetween(row.low, row.high);
    const chance = simulation === undefined ? percent(weight) : estimatedPercent(weight, simulation.trials);
    return { cells: [rowLabel(row, voice), chance], weight };
  });
  return { summary, chart: chartLines(rows), notes };
}

/** `chanceOf` words the chance of 1, 0 and -1: the left side higher, the two equal, the right side higher. */
export function versusLines(
  left: Notation,
  right: Notation,
  chanceOf: (order: number) => string,
  voice: Voice,
): string[] {
  return [
    voice.say(oddsText.higher, { side: nameOf(left), chance: chanceOf(1) }),
    voice.say(oddsText.equal, { chance: chanceOf(0) }),
    voice.say(oddsText.higher, { side: nameOf(right), chance: chanceOf(-1) }),
  ];
}

export function versusReport(left: Notation, right: Notation, subject: string, odds: Odds, voice: Voice): Report {
  const summary = [
    voice.say(oddsText.title, { subject }),
    ...simulationLines(odds, voice),
    ...new Set([left, right].flatMap((side) => roundsLines(side, voice))),
    ...versusLines(left, right, (order) => chanceText(odds, order, voice), voice),
  ];
  return { summary, chart: [], notes: hintLines([left, right], voice) };
}
