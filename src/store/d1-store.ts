import { type Query as BuiltQuery, sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { NO_TRANSCRIPT, type Transcript } from "../core/store/log-events.ts";
import type { ExactKeys, Loaded, Query, Row, Store, Write } from "../core/store/store.ts";
import { type Buildable, readEvents, readRendered, readSpoken } from "./log-reads.ts";
import { migrating } from "./migrate.ts";
import { type RawRow, RECEIPT_KEY, readByKeys, readByPrefix, readLeaders, readLone, readOwned } from "./reads.ts";
import { isConflict, statementsFor } from "./writes.ts";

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
    const [rendered, events, logs, found] = await this.#read([
      this.#statements(transcript ? [readRendered(db, transcript)] : []),
      this.#statements(transcript ? [readEvents(db, transcript)] : []),
      this.#statements(spoken ? [readSpoken(db, spoken)] : []),
      [this.#keyed(query), ...this.#statements(rangeReads(db, query))],
    ]);
    const spokenIn = (logs as { log: string }[]).map(({ log }) => log);
    return loadedFrom(found as RawRow[], transcript ? ({ rendered, events } as Transcript) : NO_TRANSCRIPT, spokenIn);
  }

  async commit(writes: readonly Write[]): Promise<"committed" | "conflict"> {
    const statements = this.#statements(writes.flatMap((write) => statementsFor(this.#db, write)));
    try {
      if (statements.length > 0) await migrating(this.#database, () => this.#database.batch(statements));
      return "committed";
    } catch (error) {
      if (isConflict(error)) return "conflict";
      throw error;
    }
  }

  /** Drizzle only builds them, since its own errors quote the values, which may be a link code or a hidden roll. */
  #statements(queries: readonly Buildable[]): D1PreparedStatement[] {
    return queries
      .map((query) => query.toSQL())
      .map((built) => this.#database.prepare(built.sql).bind(...built.params));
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
