import { expect, test } from "vitest";
import { tableOf } from "../../features/fight/table.ts";
import { foundryClass, foundryHero } from "../../support/character-files.ts";

const warlock = (...more) => tableOf("dnd", [".st con10 hp10 hpmax30 level5", ".hd d8", ...more]);

test("a short rest restores pact slots, with or without hit dice", async () => {
  const { say } = await warlock(".ss pact 3 2", ".cast 3 2");
  expect(await say(".shortrest")).toContain("Level 3 slots: 0 → 2/2");
  await say(".cast 3");
  expect(await say(".shortrest 1", { dice: { d8: [4] } })).toMatch(/HP 10 → 14.*Level 3 slots: 1 → 2\/2/s);
  expect(await say(".shortrest")).not.toContain("slots");
});

test("another class's slots stay spent", async () => {
  const { say } = await warlock(".ss init 4 5", ".ss 契约 2环 2", ".cast 1", ".cast 2 4", ".shortrest");
  expect(await say(".ss")).toContain("Level 1: 3/4\nLevel 2: 3/5 (a short rest restores 2)");
});

test("pact slots move up a level, and go when the slots are cleared", async () => {
  const { say } = await warlock(".ss pact 2 2");
  expect(await say(".ss pact 3 2")).toBe("ann · Spell slots\nLevel 3: 2/2 (a short rest restores 2)");
  expect(await say(".st show")).not.toContain("契约");
  await say(".ss clr");
  expect(await say(".ss set 3 2")).not.toContain("short rest");
});

test("a dying warlock gets none back", async () => {
  const { refused } = await warlock(".ss pact 3 2", ".cast 3", ".st hp-10");
  expect(await refused(".shortrest")).toContain("dying");
});

test("they come in a file, and last through an export", async () => {
  const hero = foundryHero({ items: [foundryClass("Warlock", 11, "d8", "pact")], system: { spells: {} } });
  const files = [{ name: "a.json", content: new TextEncoder().encode(JSON.stringify(hero)) }];
  const { say } = await tableOf("dnd", [[".st import", { files }]]);
  expect(await say(".ss")).toContain("Level 5: 3/3 (a short rest restores 3)");
  const exported = (await say(".st export")).split("\n").find((line) => line.startsWith(".st "));
  await say(exported, { user: "bob" });
  expect(await say(".ss", { user: "bob" })).toContain("restores 3");
});
