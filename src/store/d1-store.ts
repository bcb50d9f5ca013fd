import { type Query as BuiltQuery, DrizzleQueryError, sql } from "drizzle-orm";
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

/** Most reads are, and need neither a batch nor any SQL built. */
function isByKeysAlone({ prefixes, owned, leaders, transcript, spoken }: Query): boolean {
  return !(prefixes?.length || owned?.length || leaders?.length || transcript || spoken);
}

function loadedFrom(found: readonly RawRow[], transcript: Transcript, spokenIn: readonly string[]): Loaded {
  const receipt = found.find(({ key }) => key === RECEIPT_KEY);
  const rows = found.filter((row) => row !== receipt).map(withParsedLinks);
  return { rows, transcript, spokenIn, seen: receipt !== undefined, keptReply: receipt?.body || undefined };
}

class D1Store implements Store {
  readonly #database: D1Database;
  #drizzle: DrizzleD1Database | undefined;

  constructor(database: D1Database) {
    this.#database = database;
  }

  get #db(): DrizzleD1Database {
    this.#drizzle ??= drizzle(this.#database);
    return this.#drizzle;
  }

  async load(query: Query): Promise<Loaded> {
    if (isByKeysAlone(query)) {
      const { results } = await migrating(this.#database, () => this.#keyed(query).all<RawRow>());
      return loadedFrom(results, NO_TRANSCRIPT, []);
    }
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
    const spokenIn = (logs as { log: string }[]).map(({ log }) => log);
    return loadedFrom(found as RawRow[], transcript ? ({ rendered, events } as Transcript) : NO_TRANSCRIPT, spokenIn);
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

  #statement({ sql: text, params }: BuiltQuery): D1PreparedStatement {
    return this.#database.prepare(text).bind(...params);
  }

  #keyed({ keys, lone, exact = NO_EXACT_KEYS, receipt = "" }: Query): D1PreparedStatement {
    if (lone !== undefined) {
      builtLone ??= readLone(this.#db, sql.raw("?1")).toSQL();
      return this.#database.prepare(builtLone.sql).bind(lone);
    }
    builtByKeys ??= readByKeys(
      this.#db,
      sql.raw("?1"),
      sql.raw("?2"),
      exact.map((_key, at) => sql.raw(`?${at + 3}`)),
    ).toSQL();
    return this.#database.prepare(builtByKeys.sql).bind(JSON.stringify(keys), receipt, ...exact);
  }

  /** The rows of each group of statements, in one round trip. */
  async #read(groups: readonly (readonly D1PreparedStatement[])[]): Promise<unknown[][]> {
    const statements = groups.flat();
    const results = await migrating(this.#database, () => this.#database.batch(statements));
    return groups.map(({ length }) => results.splice(0, length).flatMap((result) => result.results));
  }
}

export function d1Store(database: D1Database): Store {
  return new D1Store(database);
}
