import { expect, test } from "vitest";
import { fileOf, foundryHero, foundryWeapon, monster } from "../../../support/character-files.ts";
import { openTable } from "../../../support/table.ts";

const attached = (content, name = "hero.json") => ({ files: [fileOf(name, content)] });

async function dndTable() {
  const table = openTable({ locale: "en" });
  await table.say(".set dnd", { admin: true });
  return table;
}

test("an imported hero is played at once, and the card before it is kept", async () => {
  const table = await dndTable();
  await table.say(".st Old-str 8 dex 9 con 10");
  const reply = await table.say(
    ".st import",
    attached(foundryHero({ items: [foundryWeapon("Sword", "martialM", 8)] })),
  );
  expect(reply).toMatch(/imported Tester.*HP 30\/41.*Old is unchanged/s);
  expect(await table.say(".atk Sword", { dice: { d20: [10], d8: [5] } })).toMatch(/= 16.*= 8/s);
  expect(await table.say(".pc list")).toMatch(/Old.*Tester/s);
});

test("the same hero again updates the card, keeps what the player added, and can be undone", async () => {
  const table = await dndTable();
  await table.say(".st import", attached(foundryHero()));
  await table.say(".st gold:7 athletics:3 &luck=1d4");
  expect(await table.say(".st import", attached(foundryHero({ attributes: { hp: { value: 12 } } })))).toContain(
    "updated Tester",
  );
  expect(await table.say(".st show hp gold luck athletics")).toMatch(/HP 12\/41.*gold 7.*luck=1d4.*Athletics \+3/s);
  await table.say(".undo");
  expect(await table.say(".st show hp athletics")).toMatch(/HP 30\/41.*Athletics \+6/s);
});

test("nothing is stored from a broken file, from another game's, or with none", async () => {
  const table = openTable({ locale: "en" });
  const before = await table.say(".pc list");
  expect(await table.say(".st import")).toContain("Attach a character file");
  expect(await table.say(".st import", attached('{"name":'))).toContain("hero.json was not imported");
  expect(await table.say(".st import", attached(foundryHero()))).toContain(".set dnd");
  expect(await table.say(".pc list")).toBe(before);
  expect(await table.say(".st 导入", attached("Name,STR,DEX\nFirst,50,60\nSecond,40,55\n", "a.csv"))).toContain(
    "Imported 2 cards",
  );
});

test("a bestiary is saved but for what cannot be read, and overwrites only when told to", async () => {
  const table = await dndTable();
  const bestiary = attached([
    monster("Wasp"),
    monster("Giant Wasp"),
    monster("Newt"),
    monster("Blank", { strength: "?" }),
  ]);
  await table.say(".npc add Wasp hp3 ac10");
  const replies = await table.replies(".npc import wasp", bestiary);
  expect(replies[0]).toMatchObject({ to: expect.any(String), text: expect.stringContaining("Left out Blank") });
  expect(replies[1].text).toMatch(/^Saved 1 non-player: Giant Wasp\nAlready saved, and left as they were: Wasp/);
  expect((await table.replies(".npc show wasp"))[0].text).toContain("HP 3");
  expect(await table.say(".npc import replace", bestiary)).toContain("Saved 3 non-players");
  expect((await table.replies(".npc show wasp"))[0].text).toContain("HP 22/22");
  await table.say(".kp");
  expect(await table.say(".npc import", { ...bestiary, user: "bob" })).toContain("Only the keeper");
});
