import { expect, test } from "vitest";
import { toStoredJson } from "../../../src/core/records/record.ts";
import { authors, bestiaries, nonPlayerAt } from "../../../src/features/npc/records.ts";
import { fightCards, fighters, trackers } from "../../../src/features/tracker/schema.ts";
import frozen from "../../fixtures/fight-1.json";

const SLOTS = {
  tracker: trackers.at("table"),
  fighter: fighters.at("table", "a"),
  "fight-card": fightCards.at("table", "a"),
  npc: nonPlayerAt("table", "ogre"),
  bestiary: bestiaries.at("table"),
  "npc-author": authors.at("table", "a"),
};

test.each(Object.entries(SLOTS))("a record of %s in format 1 opens whole", (kind, slot) => {
  expect(JSON.parse(toStoredJson(slot.decode({ format: 1, body: JSON.stringify(frozen[kind]) })))).toEqual(
    frozen[kind],
  );
});
