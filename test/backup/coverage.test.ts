import { getTableName, isTable } from "drizzle-orm";
import { expect, test } from "vitest";
import { HELD, LEFT_OUT } from "../../src/store/backup-tables.ts";
import * as schema from "../../src/store/schema.ts";

test.each(Object.values(schema).filter(isTable).map(getTableName))(
  "%s is held in backups, or named as left out",
  (name) => {
    const lists = [...HELD.map((table) => table.name), ...Object.keys(LEFT_OUT)];
    expect(lists.filter((listed) => listed === name)).toEqual([name]);
  },
);
