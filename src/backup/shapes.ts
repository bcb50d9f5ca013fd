// What the file and the routes under /api/backup hold.
import { sumBy } from "es-toolkit/math";
import * as v from "valibot";

/** A line of the file, and so a request. D1's largest row fits even if every character of it is escaped. */
export const LARGEST_LINE = 16 * 1024 * 1024;

export const FREE_WRITES_A_DAY = 100_000;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Cell = v.nullable(v.union([v.string(), v.number()]));

export type Cell = v.InferOutput<typeof Cell>;

/** The place after the last row that was read. */
export const CursorSchema = v.object({ table: v.string(), after: v.array(Cell) });

export type Cursor = v.InferOutput<typeof CursorSchema>;

/** Each page names its columns, so that it still restores after its table has gained others. */
export const PageSchema = v.pipe(
  v.object({ table: v.string(), columns: v.array(v.string()), rows: v.array(v.array(Cell)), next: CursorSchema }),
  v.check(
    ({ columns, rows }) =>
      new Set(columns).size === columns.length && rows.every(({ length }) => length === columns.length),
  ),
);

export type Page = v.InferOutput<typeof PageSchema>;

/** A table's rows, and for each column how many of them are not NULL in it. */
const TallySchema = v.object({ table: v.string(), rows: Count, filled: v.array(v.tuple([v.string(), Count])) });

export type Tally = v.InferOutput<typeof TallySchema>;

/** What a reading of the whole file found. */
export const ManifestSchema = v.object({
  /** The checksum of its last line, which depends on every line. */
  id: v.string(),
  version: v.string(),
  at: v.number(),
  pages: Count,
  tallies: v.array(TallySchema),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

/** A restore that has begun and not ended. */
export interface Restoring {
  readonly id: string;
  /** When its backup was made. */
  readonly at: number;
  readonly pages: number;
  readonly done: number;
  /** Whether what the database held before is all gone. */
  readonly cleared: boolean;
}

export interface Overview {
  readonly version: string;
  readonly restoring?: Restoring;
}

export interface Plan {
  /** The rows that the restore would delete. */
  readonly existing: number;
  /** The rows that D1 would count as written, at most. */
  readonly writes: number;
  /** Present if this very backup is partly restored. */
  readonly resumes?: Restoring;
}

export function rowsOf(tallies: readonly Tally[]): number {
  return sumBy(tallies, ({ rows }) => rows);
}
