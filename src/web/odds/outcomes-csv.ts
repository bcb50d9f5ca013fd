import { parse } from "../../dice/parse.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { type Cell, csvFile } from "../widgets/csv.ts";
import { solve } from "./survey.ts";

interface OutcomesRequest {
  readonly expressions: readonly string[];
  readonly columns: readonly string[];
  /** What a comparison's two results are called. */
  readonly outcomes: readonly [failure: string, success: string];
}

/** A spreadsheet holds about a million rows, which two million results would exceed. */
const MOST_LISTED_WHOLE = 250_000;
const LEAST_LISTED_OF_MANY = 1e-9;

/** A spreadsheet reads a number below 1e-308 as text. */
function readable(chance: number): number {
  return chance < 1e-300 ? 0 : chance;
}

/** The listed values of every expression, unrounded. The last cell is the number of trials, if it was simulated. */
export function* outcomesCsv(request: OutcomesRequest): Generator<Blob> {
  yield csvFile(rowsOf(request));
}

function* rowsOf({ expressions, columns, outcomes }: OutcomesRequest): Generator<readonly Cell[]> {
  yield columns;
  for (const { expression, odds } of solve(expressions)) {
    const compares = asksForChance(parse(expression));
    const trials = odds.simulation?.trials ?? "";
    const least = odds.values.length > MOST_LISTED_WHOLE ? LEAST_LISTED_OF_MANY : 0;
    for (let index = 0; index < odds.values.length; index++) {
      const value = odds.values[index] ?? 0;
      const chance = readable(odds.chanceOf(value));
      if (compares) yield [expression, outcomes[value] ?? value, chance, "", "", trials];
      else if (chance >= least)
        yield [expression, value, chance, readable(odds.atLeast(value)), readable(odds.atMost(value)), trials];
    }
  }
}
