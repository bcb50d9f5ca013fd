import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { assembleBot } from "../../../src/core/request/bot.ts";
import { MemoryStore } from "../../../src/core/store/memory-store.ts";
import { targetNames } from "../../../src/features/fight/targets.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { seededDice } from "../../support/dice.ts";
import { ADMIN, BOB, CAT, ogreFight, SHOWN, tableOf } from "./table.ts";

describe("naming targets", () => {
  const AIMED = [".atk +5 1d8 -t", ".aoe 2d6 dex dc9 -t", ".dmg 1d6 -t", ".hp -1d6 -t", ".cond prone -t"];

  test.each(AIMED)(
    "%s rolls nothing for a name that is unknown or ambiguous, and lists the candidates",
    async (head) => {
      const table = await ogreFight();
      const before = await table.say(".init");
      expect(await table.refused(`${head} ogre1 troll`)).toMatch(/"troll".*bob, cat, ogre1, ogre2/);
      expect(await table.refused(`${head} og`)).toContain("could be ogre1, ogre2");
      expect(await table.refused(head)).toContain("bob, cat, ogre1, ogre2");
      expect(await table.say(".init")).toBe(before);
    },
  );

  test.each([
    ["OGRE 1，ｏｇｒｅ２", ["ogre1", "ogre2"]],
    ["ogre1 ogre1", ["ogre1"]],
    ["@bob bob c", ["bob", "cat"]],
    ["dire wolf ogre2", ["Dire Wolf", "ogre2"]],
  ])("-t %s", async (typed, names) => {
    const table = await ogreFight(".ri 1 Dire Wolf hp9");
    const lines = (await table.say(`.aoe 1 -t ${typed}`)).split("\n").slice(2);
    expect(lines.map((line) => line.split(":")[0])).toEqual(names);
  });

  test("a number is never taken for the start of a longer one", async () => {
    const table = await tableOf("dnd", [".ri 1 rat12 hp9"]);
    await table.refused(".hp rat1 -1");
    await table.refused(".aoe 1 -t rat1 2");
  });
});

describe("with a keeper seated", () => {
  test.each([
    ".hp cat -1",
    ".hp cat =1",
    ".hp ogre1 =1",
    ".aoe 1d6 -t ogre1 @cat",
    ".atk +5 1d6 -t cat",
    ".dmg 1d6 -t cat",
    ".as ogre1 check str",
    ".as ogre check str",
    ".cond ogre1 stunned",
    ".conc x -t cat",
    ".init clr",
    ".init undo",
    ".init del ogre1",
    ".init set cat 1",
    ".ri 1 ogre1",
    ".ri 1 @cat",
    ".ri 2#ogre",
  ])("a player may not %s", async (text) => {
    const table = await ogreFight(SHOWN);
    const before = await table.say(".init");
    await table.refused(text, BOB);
    expect(await table.say(".init")).toBe(before);
  });

  test("a player edits their own entries, and someone outside the fight touches nobody", async () => {
    const table = await ogreFight(
      [".ri 2 wolf", BOB],
      [".init set wolf 3", BOB],
      [".init del wolf", BOB],
      [".init del cat", CAT],
    );
    expect(await table.refused(".hp ogre1 -1", CAT)).toContain("not in this fight");
    expect(await table.refused(".hp @cat +1", BOB)).toContain("not in the fight");
  });

  test("a player who takes a monster's name does not take its place", async () => {
    const table = await ogreFight([".nn ogre1", { user: "dan" }], [".ri 1", { user: "dan" }]);
    expect(await table.say(".init")).toContain("ogre1: 10 (unhurt)");
  });
});

test("with no keeper, whoever added a non-player runs it", async () => {
  const table = await tableOf("dnd", [".kp off", [".ri 3 orc hp9", CAT], [".st hp9 hpmax9", BOB], [".ri 4", BOB]]);
  await table.refused(".as orc dmg 2 -t bob", BOB);
  expect(await table.say(".as orc dmg 2 -t bob", CAT)).toContain("HP 9 → 7/9");
  expect((await table.replies(".hp orc", CAT)).map(({ to }) => to)).toEqual([undefined, "cat"]);
  expect((await table.replies(".hp orc", BOB)).map(({ to }) => to)).toEqual([undefined]);
});

describe("undo", () => {
  test.each([
    ".aoe 30 -t ogre1 ogre2 bob cat",
    ".hp ogre1 +5",
    ".cond ogre1 -prone",
    ".init next",
    ".init del ogre1 bob",
    ".init clr",
    ".ri 1 orc hp3",
  ])("takes back %s", async (text) => {
    const table = await ogreFight(
      SHOWN,
      ".hp ogre1 -9",
      ".cond ogre1 prone 2",
      [".conc bless", BOB],
      [".st thp5", BOB],
    );
    const state = async () => [
      await table.say(".init"),
      await table.say(".st show", BOB),
      await table.say(".st show", CAT),
    ];
    const before = await state();
    await table.say(text);
    expect(await state()).not.toEqual(before);
    await table.say(".init undo");
    expect(await state()).toEqual(before);
  });

  test("goes back five changes, and a miss is none", async () => {
    const table = await ogreFight(SHOWN, ...Array(6).fill(".hp ogre1 -1"));
    await table.say(".atk +0 1d6 -t ogre1", { dice: { d20: [2] } });
    for (let step = 0; step < 5; step++) await table.say(".init undo");
    await table.refused(".init undo");
    expect(await table.say(".hp ogre1")).toContain("39/40");
  });

  test("keeps what a player has changed since", async () => {
    const table = await ogreFight(".aoe 4 -t bob cat", [".st gold50", BOB], [".st hp-1", CAT]);
    expect(await table.say(".init undo")).toContain("cat's hit points have changed again");
    expect(await table.say(".st show hp gold", BOB)).toMatch(/20\/20.*50/s);
    expect(await table.say(".hp cat")).toBe("cat: HP 5/10");
  });
});

describe("hidden numbers", () => {
  const PLAYERS = [
    ".atk +5 1d4 -t orc",
    ".atk 3#+5 1d4 adv -t orc",
    ".atk +5 1d4 -t orc ogre",
    ".odds atk +5 -t orc",
    ".aoe 1d4 dex dc12 half -t orc ogre",
    ".dmg 1d4 -t ogre",
    ".hp orc +1d4",
    ".hp ogre -3",
    ".hp",
    ".hp orc",
    ".cond orc",
    ".init",
    ".init next",
    ".as orc r hp",
    ".npc show ogre",
    ".npc list",
  ];
  const KEEPERS = [".hp", ".init undo", ".hp orc =HP", ".as orc atk +1 1d4 -t bob", ".cond orc prone 2"];

  /** All that bob sees. Every attack but a natural 20 misses either AC, and no damage reaches either half. */
  async function seen(hp, ac, steps, seed) {
    const bot = createMemoryBot({ locale: "en", files: true, random: seededDice(seed), now: () => 0 });
    const replies = [];
    const say = async (text, user = "ann") =>
      replies.push(...(await bot.say(text.replace("HP", `${hp}`), { user, channel: "table", admin: user === "ann" })));
    for (const text of [".set dnd", ".kp", ".config karmic on", ".log new night", `.npc add ogre hp${hp} ac${ac}`])
      await say(text);
    await say(".st hp90 hpmax90 ac10", "bob");
    await say(".ri 5", "bob");
    await say(`.ri 4 orc hp${hp} ac${ac}, 3 ogre`);
    for (const [text, user] of steps) await say(text, user);
    await say(".log export", "bob");
    expect(replies.at(-1).file.content).toContain(".ri 4 orc");
    return JSON.stringify(replies.filter(({ to }) => to !== "ann"));
  }

  test("what a player sees, the log included, is the same whatever a non-player's HP and AC are", async () => {
    const step = fc.oneof(
      fc.constantFrom(...PLAYERS.map((text) => [text, "bob"])),
      fc.constantFrom(...KEEPERS.map((text) => [text, "ann"])),
    );
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 8, maxLength: 14 }),
      fc.nat(),
      async (steps, seed) => {
        expect(await seen(700, 27, steps, seed)).toBe(await seen(951, 33, steps, seed));
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 15 });
  });

  test("the odds are given once the numbers are open", async () => {
    const table = await ogreFight();
    expect(await table.refused(".odds atk +5 -t ogre1", BOB)).toContain("hidden");
    expect(await table.say(".odds atk +5 -t @cat", BOB)).toContain("70%");
    await table.say(".config npc.hp show", ADMIN);
    expect(await table.say(".odds atk +5 -t ogre1", BOB)).toContain("75%");
  });

  test.each([
    [0, "unhurt"],
    [19, "hurt"],
    [20, "bloodied"],
    [99, "down"],
  ])("after %i damage an ogre is %s", async (damage, band) => {
    expect(await (await ogreFight()).say(`.hp ogre1 -${damage}`, BOB)).toBe(`ogre1: ${damage} damage, ${band}`);
  });

  test("autocomplete offers names and nothing else", async () => {
    const services = { store: new MemoryStore(), now: Date.now, defaults: new Map(), superusers: new Set() };
    const bot = assembleBot({ ...services, catalogue: CATALOGUE });
    const from = (id, text) => ({
      text,
      mentions: [],
      from: { id, name: id },
      channel: "table",
      locale: "en",
      can: {},
    });
    await bot.handle(from("ann", ".ri 4 2#orc hp77 ac19"));
    expect(await bot.suggest(targetNames, from("bob", ""))).toEqual(["orc1", "orc2"]);
    expect(await bot.suggest(targetNames, from("bob", "orc1,"))).toEqual(["orc1, orc2"]);
    expect(await bot.suggest(targetNames, from("bob", "77"))).toEqual([]);
    const aimed = CATALOGUE.commands
      .flatMap(({ slash }) => slash)
      .filter(({ options }) => options?.target?.suggest === targetNames);
    expect(aimed.map(({ name }) => name).sort()).toEqual(["aoe", "as", "atk", "cond", "dmg", "hp", "rav"]);
  });
});
