import { expect, test } from "vitest";
import { accounts } from "../../../src/core/records/account.ts";
import { cards } from "../../../src/core/records/card.ts";
import { toStoredJson } from "../../../src/core/records/record.ts";
import { seats } from "../../../src/core/records/seat.ts";
import { ownAliases, sharedAliases } from "../../../src/features/alias/records.ts";
import frozen from "../../fixtures/group-life-1.json";

test.each([
  ["a shared alias", sharedAliases.at("table", "axe"), frozen.alias],
  ["a personal alias", ownAliases.at("bob", "axe"), frozen.alias],
  ["a seat with a nameplate", seats.at("table", "bob"), frozen.seat],
  ["its account", accounts.at("bob"), frozen.account],
  ["a card with buffs and attacks", cards.at("c1"), frozen.card],
])("%s of format 1 opens whole", (_what, slot, row) => {
  expect(JSON.parse(toStoredJson(slot.decode(row)))).toEqual(JSON.parse(row.body));
});
