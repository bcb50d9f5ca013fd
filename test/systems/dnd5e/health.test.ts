import { describe, expect, test } from "vitest";
import { conditionOf, heal, NO_SAVES, takeDamage } from "../../../src/systems/dnd5e/rules/hit-points.ts";
import { openD20Table } from "./table.ts";

async function openDying() {
  const table = await openD20Table("hp:10 hpmax:20", { locale: "en" });
  await table.say(".st hp-14");
  return table;
}

describe("damage", () => {
  const failures = (count) => ({ successes: 0, failures: count });

  test.each([
    { hp: 10, temporary: 7, damage: 5, after: { hp: 10, temporary: 2 }, condition: "conscious" },
    { hp: 10, temporary: 7, damage: 14, after: { hp: 3, temporary: 0 }, condition: "conscious" },
    { hp: 10, damage: 29, after: { hp: 0, saves: NO_SAVES }, condition: "dying" },
    { hp: 10, damage: 30, after: { hp: 0 }, condition: "dead" },
    { hp: 10, temporary: 1, damage: 30, after: { hp: 0 }, condition: "dying" },
    { hp: 0, damage: 1, after: { saves: failures(1) }, condition: "dying" },
    { hp: 0, damage: 1, critical: true, after: { saves: failures(2) }, condition: "dying" },
    { hp: 0, damage: 20, after: { hp: 0 }, condition: "dead" },
    { hp: 0, saves: { successes: 3, failures: 2 }, damage: 1, after: { saves: failures(1) }, condition: "dying" },
  ])("$damage at $hp of 20 HP: $condition", ({ hp, temporary = 0, saves = NO_SAVES, damage, critical, ...want }) => {
    const { health } = takeDamage({ hp, max: 20, temporary, saves }, damage, critical);
    expect(health).toMatchObject(want.after);
    expect(conditionOf(health)).toBe(want.condition);
  });

  test("healing stops at the maximum and clears the tally", () => {
    expect(heal({ hp: 0, max: 20, temporary: 0, saves: failures(2) }, 25)).toMatchObject({ hp: 20, saves: NO_SAVES });
  });
});

describe("death saves", () => {
  test.each([
    [[10], "Successes 1/3, failures 0/3", undefined],
    [[9], "Successes 0/3, failures 1/3", undefined],
    [[1], "Successes 0/3, failures 2/3", undefined],
    [[1, 20], "Back up with 1 HP.", "ann has 1 HP"],
    [[10, 2, 19, 3, 15], "Successes 3/3, failures 2/3. Stable at 0 HP.", "is stable"],
    [[9, 1], "Successes 0/3, failures 3/3. Dead.", "is dead"],
    [[2, 3, 1], "Successes 0/3, failures 3/3. Dead.", "is dead"],
  ])("%j", async (faces, ending, refusal) => {
    const table = await openDying();
    await table.set("naturals attacks");
    let reply = "";
    for (const face of faces) reply = await table.roll(".ds", face);
    expect(reply).toContain("(55% to pass)");
    expect(reply.split("\n").at(-1)).toBe(ending);
    if (refusal !== undefined) expect(await table.say(".ds")).toContain(refusal);
  });

  test("take extra dice and advantage, under any of their names", async () => {
    const table = await openDying();
    expect(await table.roll(".ds +1d4 adv", [3, 8], { d4: [2] })).toContain("= 10\nDC 10: Success");
    expect(await table.roll(".save death", 2)).toContain("Successes 1/3, failures 1/3");
    expect(await table.roll(".rc 死亡豁免", 12)).toContain("Successes 2/3, failures 1/3");
  });

  test("damage at 0 HP is a failure, and healing starts the tally afresh", async () => {
    const table = await openDying();
    await table.say(".st hp-1");
    expect(await table.say(".ds stat")).toContain("failures 1/3");
    await table.say(".st hp+3");
    await table.say(".st hp-3");
    expect(await table.say(".ds stat")).toContain("failures 0/3");
  });

  test("the tally can be corrected by hand", async () => {
    const table = await openDying();
    expect(await table.say(".ds 成功+2")).toContain("Successes 2/3, failures 0/3");
    expect(await table.say(".ds fail")).toContain("Successes 2/3, failures 1/3");
    expect(await table.say(".ds s-9")).toContain("Successes 0/3, failures 1/3");
    expect(await table.say(".ds s+1 f+1")).toContain("one count at a time");
    expect(await table.say(".ds reset")).toContain("Successes 0/3, failures 0/3");
  });

  test.each([".ds 3#", ".ds dc15", ".ds 5"])("%s is refused", async (text) => {
    expect((await (await openDying()).replies(text))[0].refusal).toBe(true);
  });

  test.each([".ds", ".ds f+3", ".longrest"])("%s on another's card is for the keeper or an admin", async (text) => {
    const table = await openDying();
    expect(await table.say(`${text} @ann`, { user: "bob" })).toContain("Only the keeper");
    await table.roll(`${text} @ann`, text === ".ds" ? 12 : [], {}, { user: "bob", admin: true });
    expect(await table.say(".ds stat")).not.toContain("Successes 0/3, failures 0/3");
  });
});

describe("long rests", () => {
  test("restore HP and end temporary HP, and can be undone", async () => {
    const table = await openD20Table("hp:38 hpmax:38 临时生命:7");
    await table.say(".st hp-14");
    await table.say(".st 临时生命:5");
    const rested = "ann 完成了长休。生命值 31 → 38/38\n5 点临时生命已消失。";
    expect(await table.say(".longrest")).toBe(rested);
    await table.say(".undo");
    expect(await table.say(".长休")).toBe(rested);
    expect(await table.say(".lr")).toBe("ann 完成了长休。生命值 38/38");
  });

  test("clear the tally, but raise nobody from the dead", async () => {
    const table = await openDying();
    await table.roll(".ds", 1);
    expect(await table.say(".longrest")).toContain("HP 0 → 20/20\nDeath saves cleared.");
    await table.say(".st hp-40");
    expect(await table.say(".longrest")).toContain("is dead");
    await table.say(".st hp:1");
    expect(await table.say(".longrest")).toBe("ann finishes a long rest. HP 1 → 20/20");
  });

  test.each([
    ["", ".ds", ".st hp:20 hpmax:20"],
    ["", ".longrest", ".st hp:20 hpmax:20"],
    ["hp:5", ".longrest", ".st hpmax:20"],
  ])("with the card “%s”, %s says what to set", async (card, text, advice) => {
    expect(await (await openD20Table(card)).say(text)).toContain(advice);
  });
});
