import { describe, expect, test } from "vitest";
import { HIT_DICE, poolsOf, SLOTS } from "../../../../src/systems/dnd5e/card/pools.ts";
import {
  beyondClass,
  beyondHero,
  beyondItem,
  beyondModifier,
  foundryArmour,
  foundryClass,
  foundryHero,
  foundryWeapon,
  monster,
} from "../../../support/character-files.ts";
import { readFile } from "./reading.ts";

const read = (content) => readFile("hero.json", content);
const pools = (card, kind) =>
  poolsOf(card, kind)
    .map(({ size, left, max }) => `${size}:${left}/${max}`)
    .join(" ");
const effect = (key, mode, value, more = {}) => ({
  name: "Charm",
  transfer: true,
  changes: [{ key, mode, value }],
  ...more,
});

describe("a Foundry actor", () => {
  test("has the totals that its sheet works out", async () => {
    const { card, show, warnings } = await read(foundryHero());
    // 10 + 3 + 3 × 6 from the dice, and 5 × 2 from CON.
    expect(show("level", "hp", "ac", "casting")).toBe("Level 5 | HP 30/41 | AC 12 | Casting CHA (DC 14)");
    expect(show("cha save", "dex save")).toBe("CHA save +6 | DEX save +2");
    expect(show("Persuasion", "Perception")).toMatch(/^Persuasion \+6 .* Perception \+7 /);
    expect([pools(card, SLOTS), pools(card, HIT_DICE)]).toEqual(["1:3/4 2:2/2", "10:5/5"]);
    expect(warnings).toEqual([]);
  });

  test.each([
    [[foundryArmour("light", 12)], {}, 14],
    [[foundryArmour("medium", 14, 1), foundryArmour("shield", 2)], {}, 17],
    [[foundryArmour("heavy", 18), foundryArmour("shield", 2, null, { equipped: false })], {}, 18],
    [[foundryArmour("shield", 2)], { calc: "unarmoredBarb" }, 16],
    [[foundryArmour("shield", 2)], { calc: "flat", flat: 19 }, 19],
    [[foundryArmour("shield", 2)], { calc: "natural", flat: 15 }, 17],
    [[], { calc: "custom", formula: "13 + min(1, @abilities.dex.mod) + @prof" }, 17],
  ])("armour class %#", async (items, ac, expected) => {
    const { show } = await read(foundryHero({ items, attributes: { ac: { calc: "default", ...ac } } }));
    expect(show("ac")).toBe(`AC ${expected}`);
  });

  test("weapons add the right ability, proficiency and magic, and cantrips grow", async () => {
    const damage = { parts: [{ number: 1, denomination: 10, types: ["fire"], scaling: { mode: "whole", number: 1 } }] };
    const items = [
      foundryWeapon("Sword", "martialM", 8, { magicalBonus: 1, properties: ["ver", "mgc"] }),
      foundryWeapon("Sling", "simpleR", 4),
      foundryWeapon("Unattuned", "martialM", 6, { magicalBonus: 3, attunement: "required" }),
      { name: "Spark", type: "spell", system: { level: 0, activities: { a: { type: "attack", damage } } } },
      {
        name: "Old",
        type: "weapon",
        system: { actionType: "mwak", proficient: 1, attackBonus: 2, damage: { parts: [["2d6 + @mod", "slashing"]] } },
      },
    ];
    const { show } = await read(foundryHero({ items }));
    expect(show("Sword", "Sword_2h", "Sling", "Unattuned", "Spark", "Old").split(" | ")).toEqual([
      "&Sword=1d8+4[slashing] (+7 to hit)",
      "&Sword_2h=1d10+4[slashing] (+7 to hit)",
      "&Sling=1d4+2[slashing] (+2 to hit)",
      "&Unattuned=1d6+3[slashing] (+6 to hit)",
      "&Spark=2d10[fire] (spell, +6 to hit)",
      "&Old=2d6+3[slashing] (+8 to hit)",
    ]);
  });

  test("lasting effects apply, and those that are off, unworn, passing or dice do not", async () => {
    const worn = (effects, system = { equipped: true }) => ({ name: "Ring", type: "equipment", system, effects });
    const items = [
      worn([effect("system.abilities.con.value", 4, "19"), effect("system.bonuses.abilities.save", 2, "+1")]),
      worn([effect("system.attributes.ac.bonus", 2, "5")], { equipped: true, attunement: "required" }),
      worn([effect("system.attributes.ac.bonus", 2, "5", { disabled: true })]),
      worn([effect("system.attributes.init.bonus", 2, "1d8"), effect("system.attributes.ac.min", 4, "16")]),
    ];
    const effects = [effect("system.attributes.ac.bonus", 2, "2", { name: "Ward", duration: { seconds: 600 } })];
    const { show, warnings, lines } = await read(foundryHero({ items, effects }));
    expect(show("con", "hp", "ac", "dex save")).toBe("CON 19 (+4) | HP 30/51 | AC 12 | DEX save +3");
    expect(warnings.join()).toMatch(/Charm \(1d8\).*Charm \(attributes\.ac\.min\)/);
    expect(lines.join()).toContain("the temporary effect Ward");
  });

  test.each([
    [[foundryClass("Paladin", 1, "d10", "half")], ""],
    [[foundryClass("Fighter", 7, "d10", "third")], "1:4/4 2:2/2"],
    [[foundryClass("Paladin", 5, "d10", "half"), foundryClass("Wizard", 3, "d6", "full")], "1:4/4 2:3/3 3:2/2"],
    [[foundryClass("Warlock", 11, "d8", "pact")], "5:3/3"],
    [[foundryClass("Wizard", 20, "d6", "full")], "1:4/4 2:3/3 3:3/3 4:3/3 5:3/3 6:2/2 7:2/2 8:1/1 9:1/1"],
  ])("spell slots %#", async (items, expected) => {
    expect(pools((await read(foundryHero({ items, system: { spells: {} } }))).card, SLOTS)).toBe(expected);
  });

  test("a non-player's proficiency follows its challenge rating", async () => {
    const actor = foundryHero({
      type: "npc",
      system: { details: { cr: 9 }, spells: {} },
      attributes: { hp: { value: 3, max: 90 } },
    });
    const { show } = await read({ ...actor, items: [foundryWeapon("Claw", "natural", 6)] });
    expect(show("hp", "cha save", "Claw")).toBe("HP 90/90 | CHA save +7 | &Claw=1d6+3[slashing] (+7 to hit)");
  });
});

describe("a D&D Beyond character", () => {
  test("has its increases, items and customised values", async () => {
    const modifiers = [
      beyondModifier("bonus", "strength-score", 6),
      beyondModifier("bonus", "constitution-score", 1),
      beyondModifier("bonus", "choose-an-ability-score", 1),
      beyondModifier("bonus", "hit-points-per-level", 2),
      beyondModifier("half-proficiency", "ability-checks"),
      beyondModifier("expertise", "stealth"),
      beyondModifier("bonus", "saving-throws", null, { statId: 2 }),
      beyondModifier("bonus", "saving-throws", 5, { restriction: "against traps" }),
      beyondModifier("bonus", "spell-save-dc", 1),
    ];
    const circlet = { canAttune: true, grantedModifiers: [beyondModifier("set", "intelligence-score", 19)] };
    const belt = { canAttune: true, grantedModifiers: [beyondModifier("set", "wisdom-score", 19)] };
    const inventory = [beyondItem(circlet, { isAttuned: true }), beyondItem(belt)];
    const characterValues = [{ typeId: 24, valueId: "7", value: 3 }];
    const { show, warnings } = await read(beyondHero({ modifiers, inventory, characterValues, removedHitPoints: 4 }));
    expect(show("str", "int", "wis", "hp")).toMatch(/^STR 20 .* INT 19 .* WIS 10 .* HP 50\/54$/);
    expect(show("Stealth", "History", "init", "cha save")).toMatch(
      /^Stealth \+8 .* History \+8 .* Initiative 3 \| CHA save \+1$/,
    );
    expect(warnings).toEqual(["Could not be worked out, so check these: spell-save-dc (1)"]);
  });

  const shield = beyondItem({ armorTypeId: 4, armorClass: 2 });
  const defence = (statId) => beyondModifier("set", "unarmored-armor-class", null, { statId });
  test.each([
    [
      {
        inventory: [beyondItem({ armorTypeId: 3, armorClass: 16 }), shield],
        modifiers: [beyondModifier("bonus", "armored-armor-class", 1)],
      },
      19,
    ],
    [{ inventory: [shield], modifiers: [defence(3), beyondModifier("bonus", "armored-armor-class", 1)] }, 15],
    [{ inventory: [shield], modifiers: [defence(5), beyondModifier("bonus", "wisdom-score", 4)] }, 14],
    [
      {
        inventory: [beyondItem({ armorTypeId: 2, armorClass: 14 })],
        modifiers: [beyondModifier("bonus", "dexterity-score", 4)],
      },
      16,
    ],
    [{ inventory: [shield], characterValues: [{ typeId: 1, value: 11 }] }, 11],
  ])("armour class %#", async (more, expected) => {
    expect((await read(beyondHero(more))).show("ac")).toBe(`AC ${expected}`);
  });

  test("a second class gives its slots and hit dice, and not its saves", async () => {
    const later = {
      isStartingClass: false,
      hitDiceUsed: 1,
      classFeatures: [{ definition: { id: 9, requiredLevel: 1 } }],
    };
    const classes = [
      beyondClass("Fighter", 2, 10),
      beyondClass("Wizard", 3, 6, later, { canCastSpells: true, spellCastingAbilityId: 4 }),
    ];
    const modifiers = [
      beyondModifier("proficiency", "intelligence-saving-throws", null, {
        componentId: 9,
        availableToMulticlass: false,
      }),
    ];
    const definition = {
      name: "Spark",
      level: 0,
      requiresAttackRoll: true,
      modifiers: [{ type: "damage", subType: "fire", die: { diceCount: 1, diceValue: 10 } }],
    };
    const classSpells = [{ characterClassId: 3, spells: [{ definition }] }];
    const { card, show } = await read(
      beyondHero({ classes, modifiers, classSpells, spellSlots: [{ level: 1, used: 3 }] }),
    );
    expect([pools(card, SLOTS), pools(card, HIT_DICE)]).toEqual(["1:1/4 2:2/2", "10:2/2 6:2/3"]);
    expect(show("int save", "Spark")).toBe("INT save +1 | &Spark=2d10[fire] (spell, +4 to hit)");
  });

  test("a fighting style and magic reach the weapons that they are for", async () => {
    const weapon = (name, attackType, more) =>
      beyondItem({
        name,
        filterType: "Weapon",
        attackType,
        categoryId: 2,
        damage: { diceCount: 1, diceValue: 8 },
        damageType: "Piercing",
        ...more,
      });
    const inventory = [
      weapon("Bow", 2, { grantedModifiers: [beyondModifier("bonus", "magic", 1)] }),
      weapon("Pick", 1),
    ];
    const modifiers = [
      beyondModifier("proficiency", "martial-weapons"),
      beyondModifier("bonus", "ranged-weapon-attacks", 2),
      beyondModifier("damage", "one-handed-melee-attacks", 2),
    ];
    const { show } = await read(beyondHero({ inventory, modifiers }).data);
    expect(show("Bow", "Pick")).toBe("&Bow=1d8+3[piercing] (+8 to hit) | &Pick=1d8+4[piercing] (+5 to hit)");
  });
});

describe("a bestiary", () => {
  test("of 5e-database keeps what each hit deals, and names the monsters that it cannot read", async () => {
    const actions = [
      {
        name: "Sting",
        desc: "Melee Weapon Attack: +5 to hit, one target. Hit: 6 (1d6 + 3) piercing damage. A day later it takes 6 (1d12) acid damage.",
      },
      {
        name: "Frost Breath",
        desc: "All in a cone make a DC 12 Constitution saving throw, taking 14 (4d6) cold damage plus 3 (1d6) acid damage on a failure.",
      },
    ];
    const proficiencies = [
      { value: 4, proficiency: { index: "saving-throw-dex" } },
      { value: 7, proficiency: { index: "skill-sleight-of-hand" } },
    ];
    const { all, show, failures } = await read([
      monster("Wasp", { actions, proficiencies, damage_immunities: ["cold", "acid"] }),
      monster("Blank", { hit_points: null }),
      7,
    ]);
    expect(show("hp", "ac", "dex save", "cr", "immunities")).toBe(
      "HP 22/22 | AC 13 | DEX save +4 | Challenge: 1/2 | Immunities: cold; acid",
    );
    expect(show("Sleight of Hand", "Sting", "Frost_Breath")).toMatch(
      /\+7 .*&Sting=1d6\+3\[piercing\] \(\+5 to hit\) \| &Frost_Breath=4d6\[cold\]\+1d6\[acid\]$/,
    );
    expect(all).toHaveLength(1);
    expect(failures).toEqual([
      "Left out Blank: It has no usable HP max.",
      expect.stringContaining("Left out Number 3:"),
    ]);
  });

  test("of Open5e is read in each of its shapes", async () => {
    const { index: _index, actions: _actions, ...flat } = monster("Wasp", { armor_class: 13 });
    const action = {
      name: "Sting",
      desc: "Melee Attack Roll: +5, reach 5 ft. 6 (1d6 + 3) Piercing damage plus 2 (1d4) Poison damage.",
    };
    const rows = [
      { model: "api_v2.creature", pk: "wasp", fields: { ...flat, saving_throw_dexterity: 4, skill_bonus_stealth: 6 } },
      { model: "api_v2.creatureaction", fields: { ...action, parent: "wasp" } },
    ];
    const first = { results: [{ ...flat, dexterity_save: 4, skills: { stealth: 6 }, actions: [action] }] };
    const second = {
      name: "Wasp",
      hit_points: 22,
      armor_class: 13,
      ability_scores: flat,
      saving_throws: { dexterity: 4 },
      skill_bonuses: { stealth: 6 },
      actions: [action],
    };
    for (const content of [rows, first, second]) {
      expect((await read(content)).show("dex save", "Stealth", "Sting")).toBe(
        "DEX save +4 | Stealth +6 (expertise) | &Sting=1d6+3[piercing]+1d4[poison] (+5 to hit)",
      );
    }
    expect((await read(rows.slice(0, 1))).warnings.join()).toContain("CreatureAction.json");
  });
});
