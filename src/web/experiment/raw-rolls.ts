import { type Cell, csvFile } from "../widgets/csv.ts";

export interface RawRolls {
  /** The heading of the rolls' numbers. */
  readonly counter: string;
  readonly expressions: readonly string[];
  /** The `fresh` results of each report. */
  readonly batches: readonly Float64Array[];
}

/** A row for each roll, in the order rolled, and a column for each expression. */
export function* rawRollsCsv(rolls: RawRolls): Generator<Blob> {
  yield csvFile(rowsOf(rolls));
}

function* rowsOf({ counter, expressions, batches }: RawRolls): Generator<Cell[]> {
  yield [counter, ...expressions];
  let number = 0;
  for (const batch of batches) {
    for (let at = 0; at < batch.length; at += expressions.length) {
      yield [++number, ...batch.subarray(at, at + expressions.length)];
    }
  }
}
