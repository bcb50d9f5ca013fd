import { expect, test } from "vitest";
import * as standing from "../../../src/core/records/standing.ts";
import * as records from "../../../src/features/groups/records.ts";
import frozen from "../../fixtures/groups-1.json";

test.each(Object.entries(frozen))("a record of %s in format 1 opens whole", (name, value) => {
  const kind = { ...standing, ...records }[name];
  expect((kind.at?.("any") ?? kind).decode({ format: 1, body: JSON.stringify(value) })).toEqual(value);
});
