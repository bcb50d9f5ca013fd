import { type Query as BuiltQuery, DrizzleQueryError, fillPlaceholders, sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { NO_TRANSCRIPT, type Transcript } from "../core/store/log-events.ts";
import type { ExactKeys, Loaded, Query, Row, Store, Write } from "../core/store/store.ts";
import { type Buildable, readEvents, readRendered, readSpoken } from "./log-reads.ts";
import { migrating } from "./migrate.ts";
import { type RawRow, RECEIPT_KEY, readByKeys, readByPrefix, readLeaders, readLone, readOwned } from "./reads.ts";
import { isConflict, type Statement, statementsFor } from "./writes.ts";

/** Drizzle's own error quotes the query's values, which may be a link code or a hidden roll. */
function withoutValues(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

function withParsedLinks(row: RawRow): Row {
  return { ...row, links: row.links === null ? [] : JSON.parse(row.links) };
}

/** No record has the empty key. */
const NO_EXACT_KEYS: ExactKeys = ["", "", "", "", ""];

/** Every command makes one of these reads, and each event has a store of its own, so their SQL is built once. */
let builtByKeys: BuiltQuery | undefined;
let builtLone: BuiltQuery | undefined;

function rangeReads(db: DrizzleD1Database, { prefixes = [], owned = [], leaders = [] }: Query): Buildable[] {
  return [
    ...prefixes.map((prefix) => readByPrefix(db, prefix)),
    ...owned.map((each) => readOwned(db, each)),
    ...leaders.map((each) => readLeaders(db, each)),
  ];
}

class D1Store implements Store {
  readonly #database: D1Database;
  readonly #db: DrizzleD1Database;

  constructor(database: D1Database) {
    this.#database = database;
    this.#db = drizzle(database);
  }

  async load(query: Query): Promise<Loaded> {
    const { transcript, spoken } = query;
    const db = this.#db;
    const statementsOf = (reads: readonly Buildable[]): D1PreparedStatement[] =>
      reads.map((read) => this.#statement(read.toSQL()));
    const [rendered, events, logs, found] = await this.#read([
      statementsOf(transcript ? [readRendered(db, transcript)] : []),
      statementsOf(transcript ? [readEvents(db, transcript)] : []),
      statementsOf(spoken ? [readSpoken(db, spoken)] : []),
      [this.#keyed(query), ...statementsOf(rangeReads(db, query))],
    ]);
    const rows = found as RawRow[];
    const records = rows.filter(({ key }) => key !== RECEIPT_KEY).map(withParsedLinks);
    return {
      rows: records,
      transcript: transcript ? ({ rendered, events } as Transcript) : NO_TRANSCRIPT,
      spokenIn: (logs as { log: string }[]).map(({ log }) => log),
      seen: records.length < rows.length,
      keptReply: rows.find(({ key }) => key === RECEIPT_KEY)?.body || undefined,
    };
  }

  async commit(writes: readonly Write[]): Promise<"committed" | "conflict"> {
    const [first, ...rest] = writes.flatMap((write): Statement[] => statementsFor(this.#db, write));
    try {
      if (first !== undefined) await migrating(this.#database, () => this.#db.batch([first, ...rest]));
      return "committed";
    } catch (error) {
      if (isConflict(error)) return "conflict";
      throw withoutValues(error);
    }
  }

  #statement({ sql: text, params }: BuiltQuery, values: Record<string, unknown> = {}): D1PreparedStatement {
    return this.#database.prepare(text).bind(...fillPlaceholders(params, values));
  }

  #keyed({ keys, lone, exact = NO_EXACT_KEYS, receipt = "" }: Query): D1PreparedStatement {
    const { placeholder } = sql;
    if (lone !== undefined) {
      builtLone ??= readLone(this.#db, placeholder("key")).toSQL();
      return this.#statement(builtLone, { key: lone });
    }
    builtByKeys ??= readByKeys(
      this.#db,
      placeholder("keys"),
      placeholder("receipt"),
      exact.map((_key, at) => placeholder(`${at}`)),
    ).toSQL();
    return this.#statement(builtByKeys, {
      keys: JSON.stringify(keys),
      receipt,
      ...Object.fromEntries(exact.entries()),
    });
  }

  /** The rows of each group of statements, in one round trip. */
  async #read(groups: readonly (readonly D1PreparedStatement[])[]): Promise<unknown[][]> {
    const statements = groups.flat();
    const [only] = statements.length === 1 ? statements : [];
    const results = await migrating(this.#database, async () =>
      only ? [await only.all()] : this.#database.batch(statements),
    );
    return groups.map(({ length }) => results.splice(0, length).flatMap((result) => result.results));
  }
}

export function d1Store(database: D1Database): Store {
  return new D1Store(database);
}
