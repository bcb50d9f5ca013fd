import { and, desc, eq, gte, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { LeadersQuery } from "../core/context.ts";
import type { OwnedQuery, Row } from "../core/store/store.ts";
import { BODY_WITH_TOTALS, type Buildable } from "./log-reads.ts";
import { prepared } from "./prepared.ts";
import { receipts, records } from "./schema.ts";

/** A row whose links are still the column's JSON. */
export type RawRow = Omit<Row, "links"> & { readonly links: string | null };

/** No record has this key, so a row with it can stand for the receipt. */
export const RECEIPT_KEY = "";

const ROW = {
  key: records.key,
  version: records.version,
  format: records.format,
  body: BODY_WITH_TOTALS.as("body"),
  owner: records.owner,
  links: records.links,
};

/** The same for a record that is no log, in a query whose tables Drizzle does not know. */
const PLAIN_ROW = {
  key: sql<string>`key`,
  version: sql<number>`version`,
  format: sql<number>`format`,
  body: sql<string>`body`.as("body"),
  owner: sql<string | null>`owner`,
  links: sql<string | null>`links`,
};

/** Every prefix ends in `/`, and `0` is the character after it. */
function endOf(prefix: string): string {
  return `${prefix.slice(0, -1)}0`;
}

/** A range on an index. */
export function startsWith(column: SQLWrapper, prefix: string): SQL | undefined {
  return and(gte(column, prefix), lt(column, endOf(prefix)));
}

/** The records with these keys (a JSON array, since D1 binds only 100 values), what they link to, and the receipt. */
export function readByKeys(
  db: DrizzleD1Database,
  keys: SQLWrapper,
  receipt: SQLWrapper,
  exact: readonly SQLWrapper[],
): Buildable {
  // Most of the keys have no record, so they are gone through once, and only one that is found joins its own links.
  const wanted = sql`select link.value from json_each(${keys}) as asked
    cross join ${records} as found on found.key = asked.value
    cross join json_each(json_insert(coalesce(found.links, '[]'), '$[#]', found.key)) as link`;
  const receiptRow = {
    key: sql<string>`'${sql.raw(RECEIPT_KEY)}'`,
    version: sql<number>`0`,
    format: sql<number>`0`,
    body: sql<string>`coalesce(${receipts.reply}, '')`.as("body"),
    owner: sql<string | null>`null`,
    links: sql<string | null>`null`,
  };
  const read = db
    .select(ROW)
    .from(records)
    .where(sql`${records.key} in (${wanted})`)
    .unionAll(db.select(receiptRow).from(receipts).where(eq(receipts.id, receipt)));
  // D1 counts each item of a list as a row read, but not the rows of `values`.
  const listed = sql.join(
    exact.map((key) => sql`(${key})`),
    sql`, `,
  );
  const joined = sql`(values ${listed}) as exact cross join ${records} on ${records.key} = exact.column1`;
  return read.unionAll(db.select(PLAIN_ROW).from(joined));
}

const readBetween = prepared(["start", "end"], (db, { start, end }) =>
  db
    .select(ROW)
    .from(records)
    .where(and(gte(records.key, start), lt(records.key, end))),
);

export function readByPrefix(db: DrizzleD1Database, prefix: string): Buildable {
  return readBetween(db, { start: prefix, end: endOf(prefix) });
}

export function readOwned(db: DrizzleD1Database, { prefix, owner, account, limit }: OwnedQuery): Buildable {
  const identities = sql`select ${owner}
    union all select value from json_each((select body from ${records} as account where account.key = ${account}), '$.linked')`;
  return db
    .select(ROW)
    .from(records)
    .where(and(sql`${records.owner} in (${identities})`, startsWith(records.key, prefix)))
    .orderBy(desc(records.version))
    .limit(limit);
}

export function readLeaders(db: DrizzleD1Database, { prefix, order, limit }: LeadersQuery): Buildable {
  const merits = order.map(([field, direction]) => sql`(${records.body} ->> ${field}) * ${direction}`);
  return db
    .select(ROW)
    .from(records)
    .where(startsWith(records.key, prefix))
    .orderBy(...merits, records.key)
    .limit(limit);
}

export function readLone(db: DrizzleD1Database, key: SQLWrapper): Buildable {
  return db.select(ROW).from(records).where(eq(records.key, key));
}
