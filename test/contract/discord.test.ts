import { expect, test } from "vitest";
import { definitions } from "../../src/platforms/discord/definitions.ts";
import { expectRecorded, leftOver } from "./snapshots.ts";

const DEFINITIONS = definitions();
const NAMES = DEFINITIONS.map(({ name }) => name);

/** Discord gives no meaning to the order of an object's keys. */
function withSortedKeys(_key, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

test.each(DEFINITIONS)("/$name is defined as recorded", async (definition) => {
  await expectRecorded(JSON.stringify(definition, withSortedKeys, 2), "discord", definition.name);
});

test("each recorded definition belongs to a command", () => {
  expect(leftOver("discord", NAMES)).toEqual([]);
});
