import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { records } from "./schema.ts";

/** The first channels of a platform that hold any record. It steps through the index, so each costs a few rows however much it holds. */
export async function channelsWithData(database: D1Database, prefix: string, limit: number): Promise<string[]> {
  // Every prefix ends in a colon, and a semicolon is the character after it.
  const end = `${prefix.slice(0, -1)};`;
  const rows = await drizzle(database).all<{ id: string }>(sql`with recursive found(id) as (
      select ${prefix}
      union all select (select min(channel) from ${records} where channel is not null and channel > found.id and channel < ${end})
        from found where found.id is not null limit ${limit + 1}
    ) select id from found where id is not null and id <> ${prefix}`);
  return rows.map(({ id }) => id);
}
