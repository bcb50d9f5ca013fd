import { type Query as BuiltQuery, DrizzleQueryError, fillPlaceholders, sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { NO_TRANSCRIPT, type Transcript } from "../core/store/log-events.ts";
import type { ExactKeys, Loaded, Query, Row, Store, Write } from "../core/store/store.ts";
import { readEvents, readRendered, readSpoken } from "./log-reads.ts";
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

/** Most commands need only one of these reads, and each event has a store of its own, so their SQL is built once. */
let builtByKeys: BuiltQuery | undefined;
let builtLone: BuiltQuery | undefined;

class D1Store implements Store {
  readonly #database: D1Database;
  readonly #db: DrizzleD1Database;

  constructor(database: D1Database) {
    this.#database = database;
    this.#db = drizzle(database);
  }

  async load(query: Query): Promise<Loaded> {
    try {
      const { rows, transcript } = await migrating(this.#database, () => this.#read(query));
      const spoken = query.spoken && (await readSpoken(this.#db, query.spoken));
      const records = rows.filter(({ key }) => key !== RECEIPT_KEY).map(withParsedLinks);
      return {
        rows: records,
        transcript,
        spokenIn: spoken?.map(({ log }) => log),
        seen: records.length < rows.length,
        keptReply: rows.find(({ key }) => key === RECEIPT_KEY)?.body || undefined,
      };
    } catch (error) {
      throw withoutValues(error);
    }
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

  async #all({ sql: text, params }: BuiltQuery, values: Record<string, unknown>): Promise<RawRow[]> {
    const statement = this.#database.prepare(text).bind(...fillPlaceholders(params, values));
    return (await statement.all<RawRow>()).results;
  }

  async #read({
    prefixes = [],
    owned = [],
    leaders = [],
    transcript,
    lone,
    exact = NO_EXACT_KEYS,
    receipt = "",
    ...query
  }: Query): Promise<{ rows: RawRow[]; transcript: Transcript }> {
    const db = this.#db;
    if (lone !== undefined) {
      builtLone ??= readLone(db, sql.placeholder("key")).toSQL();
      return { rows: await this.#all(builtLone, { key: lone }), transcript: NO_TRANSCRIPT };
    }
    const keys = JSON.stringify(query.keys);
    const more = [
      ...prefixes.map((prefix) => readByPrefix(db, prefix)),
      ...owned.map((each) => readOwned(db, each)),
      ...leaders.map((each) => readLeaders(db, each)),
    ];
    if (more.length === 0 && transcript === undefined) {
      builtByKeys ??= readByKeys(
        db,
        sql.placeholder("keys"),
        sql.placeholder("receipt"),
        exact.map((_key, at) => sql.placeholder(`${at}`)),
      ).toSQL();
      return {
        rows: await this.#all(builtByKeys, { keys, receipt, ...Object.fromEntries(exact.entries()) }),
        transcript: NO_TRANSCRIPT,
      };
    }
    const byKeys = readByKeys(db, keys, receipt, exact);
    if (transcript === undefined)
      return { rows: (await db.batch([byKeys, ...more])).flat(), transcript: NO_TRANSCRIPT };
    const [rendered, events, ...rows] = await db.batch([
      readRendered(db, transcript),
      readEvents(db, transcript),
      byKeys,
      ...more,
    ]);
    return { rows: rows.flat(), transcript: { rendered, events } };
  }
}

export function d1Store(database: D1Database): Store {
  return new D1Store(database);
}
