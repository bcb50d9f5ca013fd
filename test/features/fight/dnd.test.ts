import { describe, expect, test } from "vitest";
import { BOB, CAT, ogreFight, SHOWN, tableOf } from "./table.ts";

describe("joining", () => {
  test("a saved group rolls its own initiative, and each has its own hit points", async () => {
    const table = await tableOf("dnd", [SHOWN, ".npc add goblin hp7 ac15 dex14"]);
    expect(await table.say(".ri 2#Goblin", { dice: { d20: [5, 9] } })).toMatch(/1: .* = 7\n.*2: .* = 11/);
    await table.say(".hp goblin1 -3");
    expect(await table.say(".hp")).toBe("Goblin2: HP 7/7 (AC 15)\nGoblin1: HP 4/7 (AC 15)");
  });

  test.each([".ri 3 orc hp15 ac13", ".ri 3 orc AC:13 HP＝１５", ".ri 3 orc 生命值15护甲13"])("%s", async (text) => {
    expect(await (await tableOf("dnd", [SHOWN, text])).say(".hp orc")).toBe("orc: HP 15/15 (AC 13)");
  });

  test("rolling again heals nobody, and the saved card can go", async () => {
    const table = await tableOf("dnd", [
      SHOWN,
      ".npc add imp hp9",
      ".ri 4 imp",
      ".hp imp -2",
      ".ri 6 imp",
      ".npc del imp",
    ]);
    expect(await table.say(".init")).toContain("imp: 6 (HP 7/9)");
  });

  test.each([".ri 3 hp15", ".ri 3 orc hp0", ".ri 3 orc hp5 hp6"])("%s is refused", async (text) => {
    expect(await (await tableOf("dnd", [])).refused(text)).toContain(".ri +2 orc hp15 ac13");
  });

  test("a name that only looks like a number stays a name", async () => {
    expect(await (await tableOf("dnd", [".ri 3 AC130"])).say(".init")).toContain("AC130: 3");
  });
});

describe("an attack", () => {
  test.each([
    [6, "ogre1 AC 11: Hit", "ogre1: 9 damage, HP 40 → 31/40", [6]],
    [20, "critical hit", "ogre1: 12 damage, HP 40 → 28/40", [6, 3]],
  ])("with a %i hits", async (face, verdict, result, d8) => {
    const table = await ogreFight(SHOWN);
    const text = await table.say(".atk +5 1d8+3 -t ogre1", { ...BOB, dice: { d20: [face], d8 } });
    expect(text).toContain(verdict);
    expect(text).toContain(result);
  });

  test("that misses changes nothing, and a typed AC is cover", async () => {
    const table = await ogreFight();
    expect(await table.say(".atk +5 1d8 -t ogre1", { ...BOB, dice: { d20: [5] } })).toContain("ogre1: Miss");
    expect(await table.say(".atk +5 1d8 -t ogre1 ac13", { ...BOB, dice: { d20: [7] } })).toContain("AC 13: Miss");
    expect(await table.say(".hp ogre1", BOB)).toBe("ogre1: unhurt");
  });

  test("is rolled anew for each target and round", async () => {
    const table = await ogreFight(SHOWN);
    const text = await table.say(".atk 2#+5 1d8 -t ogre1 -t ogre2", {
      ...BOB,
      dice: { d20: [9, 9, 2, 9], d8: [1, 2, 4] },
    });
    expect(text).toContain("ogre1: 3 damage, HP 40 → 37/40\nogre2: 4 damage, HP 40 → 36/40");
  });

  test("as a non-player with no saved bonus adds its better ability once, and meets a buffed AC", async () => {
    const table = await ogreFight([".buff ac+2", BOB]);
    const text = await table.say(".as ogre1 atk club -t @bob", { dice: { d20: [10], d8: [1, 2] } });
    expect(text).toMatch(/^ogre1 · club.*10 \+ 4 STR \+ 2 proficiency = 16\nbob AC 16: Hit/);
    expect(text).toContain("bob: 7 damage, HP 20 → 13/20");
  });

  test("may be on the keeper's own character", async () => {
    const table = await ogreFight(".st hp30 hpmax30 ac5");
    expect(await table.say(".as ogre1 atk club -t @ann", { dice: { d20: [10], d8: [1, 2] } })).toContain("30 → 23/30");
  });

  test("with no fight takes -t as a reason, and says so", async () => {
    const [reply] = await (await tableOf("dnd", [])).replies(".atk +5 -t orc", { dice: { d20: [9] } });
    expect(reply.text).toContain("(orc): 9 + 5 = 14");
    expect(reply.warnings).toHaveLength(1);
  });

  test("on an entry with no AC applies nothing", async () => {
    const table = await tableOf("dnd", [SHOWN, ".ri 3 orc hp9"]);
    expect(await table.say(".atk +5 1d8 -t orc", { dice: { d20: [15], d8: [4] } })).toContain("no AC is recorded");
    expect(await table.say(".hp orc")).toBe("orc: HP 9/9");
  });
});

const WRAITH = `.npc add Shade
Armor Class 5
Hit Points 100
Damage Vulnerabilities radiant
Damage Resistances fire; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
Damage Immunities necrotic
Condition Immunities poisoned, prone`;

describe("damage types", () => {
  // Every d6 shows 5.
  test.each([
    ["1d6[fire]", 1, 2],
    ["1d6 fire", 1, 2],
    ["1d6[火焰]", 1, 2],
    ["1d6+2[fire]", 1, 3],
    ["1d6[fire]+2", 1, 3],
    ["(1d6+2)[fire]", 1, 3],
    ["1d6[fire]+1d6[fire]", 2, 5],
    ["1d6+2+1d6[fire]", 2, 9],
    ["1d6[slashing]+2+1d6[radiant]", 2, 13],
    ["1d6[magical slashing]", 1, 5],
    ["1d6[silvered piercing]", 1, 5],
    ["1d6[necrotic]", 1, 0],
    ["1d6[poison]", 1, 5],
    ["1d6", 1, 5],
  ])("%s", async (damage, count, taken) => {
    const table = await tableOf("dnd", [WRAITH, ".ri 3 Shade"]);
    const d6 = Array(count).fill(5);
    for (const [text, dice] of [
      [`.atk +5 ${damage} -t sh`, { d20: [10], d6 }],
      [`.hp sh -${damage}`, { d6 }],
      [`.aoe ${damage} -t sh`, { d6 }],
      [`.dmg ${damage} -t sh`, { d6 }],
    ]) {
      expect(await table.say(text, { dice }), text).toContain(`Shade: ${taken} damage`);
    }
  });

  test("a creature can be immune to a condition", async () => {
    expect(await (await tableOf("dnd", [WRAITH, ".ri 3 Shade"])).say(".cond shade 中毒")).toContain("immune");
  });
});

describe("an area effect", () => {
  test("rolls damage once, then each save in order", async () => {
    const table = await ogreFight(SHOWN);
    const dice = { d6: [6, 6, 2, 1], d20: [15, 16, 13] };
    expect(
      (await table.say(".aoe 4d6[fire] dex dc15 half -t ogre2 ogre1 @bob", { dice })).split("\n").slice(3),
    ).toEqual([
      "ogre2: 15 - 1 DEX = 14 Failure; 15 damage, HP 40 → 25/40",
      "ogre1: 16 - 1 DEX = 15 Success; 7 damage, HP 40 → 33/40",
      "bob: 13 + 2 DEX = 15 Success; 7 damage, HP 20 → 13/20",
    ]);
  });

  test("without half spares a success, and half is of the whole", async () => {
    const table = await ogreFight();
    expect(await table.say(".aoe 9 dex dc5 -t ogre1", { dice: { d20: [19] } })).toContain("no damage");
    expect(await table.say(".aoe 7[fire]+7[cold] dex dc5 half -t ogre1", { dice: { d20: [19] } })).toContain(
      "7 damage",
    );
  });

  test("counts conditions in the saves", async () => {
    const table = await ogreFight(".cond ogre1 stunned", ".cond ogre2 restrained");
    const text = await table.say(".aoe 9 dex dc5 -t ogre1 ogre2", { dice: { d20: [19, 2] } });
    expect(text).toContain("ogre1: stunned: the save fails; 9 damage");
    expect(text).toMatch(/ogre2: .*restrained: disadvantage.*9 damage/);
  });
});

describe(".hp", () => {
  test("heals by the caller's values, between 0 and the maximum", async () => {
    const table = await ogreFight(".hp @cat -9");
    expect(await table.say(".hp @cat +1d8+wis", { ...BOB, dice: { d8: [2] } })).toContain("HP 1 → 6/10");
    expect(await table.say(".hp cat+50", BOB)).toContain("HP 6 → 10/10");
    expect(await table.say(".hp －１２", CAT)).toContain("HP 10 → 0/10");
  });

  test("a critical hit at 0 HP fails two death saves", async () => {
    expect(await (await ogreFight(".hp bob -20")).say(".hp -3 crit", BOB)).toContain("2/3 failures");
  });

  test("finds a name with a hyphen, and gives hit points to an entry that had none", async () => {
    const table = await tableOf("dnd", [SHOWN, ".ri 3 T-800"]);
    expect(await table.refused(".hp T-800 -7")).toContain(".hp T-800 =15");
    await table.say(".hp T-800 =30");
    expect(await table.say(".hp T-800")).toBe("T-800: HP 30/30");
    expect(await table.say(".hp T-800-7")).toContain("30 → 23/30");
  });

  test.each([".hp ogre1 7", ".hp -7 ogre1", ".hp -7 orge", ".hp ogre1 -", ".hp ogre1 -3#d6", ".hp ogre1 --3"])(
    "%s is refused",
    async (text) => {
      const table = await ogreFight();
      await table.refused(text, BOB);
      expect(await table.say(".init")).toMatch(/HP 20\/20.*ogre1: 10 \(unhurt/s);
    },
  );
});

describe("conditions", () => {
  test.each([
    [".cond bob poisoned", ".check stealth", [15, 4], "poisoned: disadvantage"],
    [".cond bob poisoned", ".atk +0 adv", [4], "poisoned: disadvantage"],
    [".cond bob invisible", ".atk +0", [2, 4], "invisible: advantage"],
    [".cond bob paralysed", ".save str dc2", [20], "DC 2: Failure (0%"],
    [".cond bob poisoned", ".save con", [4], "4 + 1 CON = 5"],
    [".cond ogre1 prone", ".atk +0 -t ogre1", [2, 4], "target prone: advantage"],
    [".cond ogre1 prone", ".atk +0 -t ogre1 ranged", [4, 9], "target prone: disadvantage"],
    [".cond ogre1 blinded", ".atk +0 -t ogre2", [4], "ogre2: Miss"],
    [".cond bob exhaustion 2", ".atk +0", [4], "4 + 0 = 4"],
    [".cond bob 力竭3", ".save con", [4, 9], "very exhausted: disadvantage"],
    [".cond ogre1 restrained", ".atk -t ogre1 +0 dis", [4], "target restrained: advantage"],
    [".cond bob cursed", ".check str", [4], "4 + 2 STR = 6"],
  ])("after %s, %s", async (condition, roll, d20, expected) => {
    expect(await (await ogreFight(condition)).say(roll, { ...BOB, dice: { d20 } })).toContain(expected);
  });

  test("a close hit on someone at 0 HP is critical, and fails two death saves", async () => {
    const table = await ogreFight(".hp bob -20");
    expect(await table.say(".as ogre1 atk +5 1d4 -t bob", { dice: { d20: [2, 12], d4: [1, 1] } })).toContain(
      "2/3 failures",
    );
  });

  test("one ends after that many of its own turns, and a step back spends none", async () => {
    const table = await ogreFight(".cond cat poisoned 2");
    const steps = [];
    for (const way of ["next", "next", "prev", "next", "next", "next", "next", "next"])
      steps.push(await table.say(`.init ${way}`));
    expect(steps[2]).toContain("poisoned for 2 turns");
    expect(steps[6]).toContain("poisoned for 1 turn)");
    expect(steps.findIndex((text) => text.includes("cat: poisoned has ended"))).toBe(7);
  });

  test("notes and removal", async () => {
    const table = await ogreFight(".cond ogre1 ogre2 on fire 3", ".cond ogre1 prone", [".cond prone", BOB]);
    expect(await table.say(".cond ogre1")).toBe("ogre1: on fire for 3 turns, prone");
    await table.say(".cond ogre1 -倒地");
    await table.say(".cond ogre2 clr");
    expect(await table.say(".cond ogre1 ogre2 bob")).toBe(
      "ogre1: on fire for 3 turns\nogre2: no conditions\nbob: prone",
    );
  });
});

describe("concentration", () => {
  test("damage asks for the save, which is rolled once, and a failure ends it", async () => {
    const table = await ogreFight([".st hp60 hpmax60", BOB], [".conc bless", BOB]);
    const [{ text, controls }] = await table.replies(".hp bob -25");
    expect(text).toContain("DC 12: .save concentration");
    expect(controls[0][0]).toMatchObject({ command: ".save concentration", stamp: expect.any(String) });
    expect(await table.say(".save conc", { ...BOB, dice: { d20: [11] } })).toContain("Still concentrating on bless");
    await table.refused(".save conc", BOB);
    await table.say(".hp bob -2");
    expect(await table.say(".save conc @bob", { ...CAT, dice: { d20: [1] } })).not.toContain("ended");
    expect(await table.say(".save conc", { ...BOB, dice: { d20: [8] } })).toContain("bless has ended");
    expect(await table.say(".conc", BOB)).toContain("not concentrating");
  });

  test("a non-player's save is the keeper's to roll", async () => {
    const table = await ogreFight(".as ogre1 conc fog");
    expect(await table.say(".hp ogre1 -3", BOB)).toContain(".as ogre1 save concentration");
    expect(await table.say(".as ogre1 save concentration", { dice: { d20: [6] } })).toContain("fog has ended");
  });

  test.each([".hp bob -20", ".cond bob stunned", ".conc haste @bob", ".conc end -t bob"])(
    "%s ends it",
    async (text) => {
      expect(await (await ogreFight([".conc bless", BOB])).say(text)).toContain("Concentration on bless has ended");
    },
  );
});

test("a fallen non-player is skipped both ways, and a dying player is asked for a death save", async () => {
  const table = await ogreFight(".hp ogre1 -40", ".hp cat -10");
  const [dying] = await table.replies(".init next");
  expect(dying.text).toContain(".ds");
  expect(dying.controls.flat().map(({ command }) => command)).toContain(".ds");
  expect(await table.say(".init next")).toContain("ogre2");
  expect(await table.say(".init prev")).toContain("@cat");
});
