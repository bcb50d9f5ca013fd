import { rollWords } from "../../core/messages/dice.ts";
import type { Locale } from "../../core/messages/locale.ts";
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

export function roundsLines({ rounds, root }: Notation, locale: Locale): string[] {
  if (rounds === 1) return [];
  return [compares(root) ? oddsText[locale].roundsCount(rounds) : oddsText[locale].roundsSum(rounds)];
}

export function hintLines(notations: readonly Notation[], locale: Locale): string[] {
  return notations.flatMap(({ hint }) =>
    hint?.kind === "countsDice" ? [rollWords[locale].hints.countsDice(hint.suggestion)] : [],
  );
}

function simulationLines({ simulation }: Odds, locale: Locale): string[] {
  return simulation === undefined ? [] : [oddsText[locale].simulated[simulation.reason](simulation.trials)];
}

/** The chance of one value, which is 0% or 100% only if the bounds say so. */
export function chanceText(odds: Odds, value: number, locale: Locale): string {
  const { simulation, min, max } = odds;
  if (value < min || value > max || min === max) return percent(Number(value === min));
  const chance = odds.chanceOf(value);
  if (simulation === undefined) return percent(chance);
  const { low, high } = chanceInterval(chance, simulation.trials);
  return oddsText[locale].estimate(estimatedPercent(chance, simulation.trials), percent(low), percent(high));
}

function bound(value: number | string): string {
  return String(value).replace("Infinity", "∞");
}

export function totalReport(notation: Notation, subject: string, odds: Odds, locale: Locale): Report {
  const say = oddsText[locale];
  const { simulation } = odds;
  const notes = hintLines([notation], locale);
  if (asksForChance(notation)) {
    const summary = [...simulationLines(odds, locale), say.chance(subject, chanceText(odds, 1, locale))];
    return { summary, chart: [], notes };
  }
  const head = [say.title(subject), ...simulationLines(odds, locale), ...roundsLines(notation, locale)];
  if (odds.exact && odds.min === odds.max) return { summary: [...head, say.always(odds.min)], chart: [], notes };
  const interval = simulation?.meanInterval;
  const summary = [
    ...head,
    say.moments(figure(odds.mean), figure(Math.sqrt(odds.variance))),
    ...(interval === undefined ? [] : [say.meanInterval(bound(figure(interval.low)), bound(figure(interval.high)))]),
    (odds.exact ? say.range : say.within)(bound(odds.min), bound(odds.max)),
  ];
  if (simulation !== undefined && simulation.trials < TRIALS_FOR_A_CHART) return { summary, chart: [], notes };
  const rows = rowsOf(odds).map((row) => {
    const weight = odds.chanceBetween(row.low, row.high);
    const chance = simulation === undefined ? percent(weight) : estimatedPercent(weight, simulation.trials);
    return { cells: [rowLabel(row, locale), chance], weight };
  });
  return { summary, chart: chartLines(rows), notes };
}

/** `chanceOf` words the chance of 1, 0 and -1: the left side higher, the two equal, the right side higher. */
export function versusLines(
  left: Notation,
  right: Notation,
  chanceOf: (order: number) => string,
  locale: Locale,
): string[] {
  const say = oddsText[locale];
  return [say.higher(nameOf(left), chanceOf(1)), say.equal(chanceOf(0)), say.higher(nameOf(right), chanceOf(-1))];
}

export function versusReport(left: Notation, right: Notation, subject: string, odds: Odds, locale: Locale): Report {
  const summary = [
    oddsText[locale].title(subject),
    ...simulationLines(odds, locale),
    ...new Set([left, right].flatMap((side) => roundsLines(side, locale))),
    ...versusLines(left, right, (order) => chanceText(odds, order, locale), locale),
  ];
  return { summary, chart: [], notes: hintLines([left, right], locale) };
}
