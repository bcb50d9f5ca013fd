import { sumBy } from "es-toolkit/math";

export interface Cost {
  readonly read: number;
  readonly written: number;
  /** How much the database grew, in whole pages. */
  readonly bytes: number;
}

export interface Gauge {
  /** A batch that changes something is about to be sent. */
  writing?(statements: number): void;
  /** What D1 reported of one call, and its size afterwards. */
  charge(cost: Cost, size: number | undefined): void;
}

function charge(gauge: Gauge, results: readonly D1Result[]): void {
  const read = sumBy(results, ({ meta }) => meta.rows_read);
  const written = sumBy(results, ({ meta }) => meta.rows_written);
  const after = results.at(-1)?.meta.size_after;
  gauge.charge({ read, written, bytes: (after ?? 0) - (results[0]?.meta.size_after ?? 0) }, after);
}

/** D1's own `raw` and `first` report no cost, so every way of running a statement goes through `all`. */
class MeteredStatement {
  readonly inner: D1PreparedStatement;
  readonly sql: string;
  readonly #gauge: Gauge;

  constructor(inner: D1PreparedStatement, sql: string, gauge: Gauge) {
    this.inner = inner;
    this.sql = sql;
    this.#gauge = gauge;
  }

  bind(...values: unknown[]): MeteredStatement {
    return new MeteredStatement(this.inner.bind(...values), this.sql, this.#gauge);
  }

  async all(): Promise<D1Result<Record<string, unknown>>> {
    const result = await this.inner.all();
    charge(this.#gauge, [result]);
    return result;
  }

  run(): Promise<D1Result> {
    return this.all();
  }

  async raw(): Promise<unknown[][]> {
    return (await this.all()).results.map(Object.values);
  }

  async first(column?: string): Promise<unknown> {
    const [row] = (await this.all()).results;
    return (column === undefined ? row : row?.[column]) ?? null;
  }
}

class MeteredDatabase {
  readonly inner: D1Database;
  readonly #gauge: Gauge;

  constructor(inner: D1Database, gauge: Gauge) {
    this.inner = inner;
    this.#gauge = gauge;
  }

  prepare(sql: string): MeteredStatement {
    return new MeteredStatement(this.inner.prepare(sql), sql, this.#gauge);
  }

  async batch(statements: MeteredStatement[]): Promise<D1Result[]> {
    // D1 reports only the size after a statement, so one that does nothing goes first to learn the size before.
    const probe = statements.some(({ sql }) => !/^select/i.test(sql)) ? [this.inner.prepare("select 1")] : [];
    if (probe.length > 0) this.#gauge.writing?.(statements.length);
    const results = await this.inner.batch([...probe, ...statements.map(({ inner }) => inner)]);
    charge(this.#gauge, results);
    return results.slice(probe.length);
  }
}

/** The database, with the cost of each call told to `gauge`, and to no gauge that it had before. */
export function metered(given: D1Database, gauge: Gauge): D1Database {
  return new MeteredDatabase(given instanceof MeteredDatabase ? given.inner : given, gauge) as unknown as D1Database;
}
