import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { experiment } from "../../odds/answer.ts";
import { figure, percent } from "../../odds/figures.ts";
import type { Odds } from "../../odds/result.ts";
import { rowsOf } from "../../odds/rows.ts";
import { clip } from "../../text/clip.ts";
import { chartLines, rowLabel } from "./chart.ts";
import { findChecks } from "./checks.ts";
import { oddsHelp, oddsLabels, oddsText } from "./messages.ts";
import { CHAT_BUDGET, explainingFaults, outcomeOf, type Query, readQuery, reportOn } from "./query.ts";
import { asksForChance, chanceText, hintLines, type Report, roundsLines, versusLines } from "./report.ts";

interface Sim {
  /** The number of trials, as it was typed. Undefined asks for the default. */
  readonly count: string | undefined;
  readonly expression: string;
}

const DEFAULT_TRIALS = 1000;
const ZEROS: Readonly<Record<string, string>> = { 千: "000", 万: "0000" };
/** A number that stands apart, unless an operator makes it the start of the expression (`100 + d6`). */
const COUNT = /^(\d+(?:,\d{3})*)(?:([千万])\s*次?\s*|\s*次\s*|\s+(?![\s+*/%^<>=#]|[-x]\s)(?:times\s+)?|$)/;

export const sim = defineCommand({
  words: ["sim", "模拟"],
  minor: true,
  section: DICE,
  family: "odds",
  help: oddsHelp.sim,
  usesCard: true,
  ownDice: true,
  slash: [
    slashForm({
      name: "sim",
      label: oddsLabels.sim,
      options: {
        expr: { type: "text", label: oddsLabels.expression, required: true },
        times: { type: "integer", label: oddsLabels.trials, min: 1, max: 1_000_000 },
      },
      toText: ({ expr, times }): string => spaced(".sim", `${times ?? DEFAULT_TRIALS}次`, expr),
    }),
  ],
  parse({ text, folded }: Input): Sim {
    const found = COUNT.exec(folded);
    const count = found?.[1]?.replaceAll(",", "").concat(ZEROS[found[2] ?? ""] ?? "");
    const expression = text.slice(found?.[0].length ?? 0);
    if (expression === "") throw refusal(oddsText.simNeedsExpression);
    if (Number(count) === 0) throw refusal(oddsText.noTrials);
    return { count, expression };
  },
  heavy: (): boolean => true,
  worksOffline: (): boolean => true,
  run({ count, expression }: Sim, context: Context): Outcome {
    const { voice, random } = context;
    const options = notationOptions(context, playerOf(context).card);
    if (findChecks(expression, options, context).some(({ tentative }) => !tentative))
      throw refusal(oddsText.simNeedsDice);
    const query = readQuery(expression, options);
    const asked = Number(count ?? DEFAULT_TRIALS);
    const result = explainingFaults(() => experiment(query.question, asked, CHAT_BUDGET, random));
    if (result === undefined) throw refusal(oddsText.tooCostly);
    const { rolled, exact, trials } = result;
    const report =
      exact === undefined ? reportOn(query, rolled, voice) : sideBySide(query, rolled, exact, trials, voice);
    const shortfall =
      count !== undefined && trials < asked ? [voice.say(oddsText.fewerTrials, { asked: clip(count, 20) })] : [];
    return outcomeOf(query, { ...report, notes: [...report.notes, ...shortfall] }, voice);
  },
});

function sideBySide({ left, right, subject }: Query, rolled: Odds, exact: Odds, trials: number, voice: Voice): Report {
  const sides = right === undefined ? [left] : [left, right];
  const head = [
    voice.say(oddsText.rolled, { subject, trials }),
    ...new Set(sides.flatMap((side) => roundsLines(side, voice))),
  ];
  const notes = hintLines(sides, voice);
  const share = (value: number): string =>
    voice.say(oddsText.beside, { rolled: percent(rolled.chanceOf(value)), exact: chanceText(exact, value, voice) });
  if (right !== undefined) return { summary: [...head, ...versusLines(left, right, share, voice)], chart: [], notes };
  if (asksForChance(left)) {
    return {
      summary: [
        ...head,
        voice.say(oddsText.succeeded, { times: Math.round(rolled.chanceOf(1) * trials), chance: share(1) }),
      ],
      chart: [],
      notes,
    };
  }
  const both = (read: (odds: Odds) => number): string =>
    voice.say(oddsText.beside, { rolled: figure(read(rolled)), exact: figure(read(exact)) });
  const summary = [
    ...head,
    voice.say(oddsText.moments, {
      mean: both(({ mean }) => mean),
      deviation: both(({ variance }) => Math.sqrt(variance)),
    }),
    voice.say(oddsText.seen, { low: rolled.values[0] ?? 0, high: rolled.values[rolled.values.length - 1] ?? 0 }),
  ];
  const rows = rowsOf(exact).map((row) => {
    const weight = rolled.chanceBetween(row.low, row.high);
    return { cells: [rowLabel(row, voice), percent(weight), percent(exact.chanceBetween(row.low, row.high))], weight };
  });
  return { summary, chart: [voice.say(oddsText.columns), ...chartLines(rows)], notes };
}
