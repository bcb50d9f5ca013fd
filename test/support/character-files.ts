import { strToU8, zipSync } from "fflate";

const ABILITY_KEYS = ["str", "dex", "con", "int", "wis", "cha"];
const ABILITY_WORDS = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

/** An attachment. Anything but text or bytes is written as JSON. */
export function fileOf(name, content) {
  if (content instanceof Uint8Array) return { name, content };
  return { name, content: strToU8(typeof content === "string" ? content : JSON.stringify(content)) };
}

export function foundryClass(name, levels, hitDice, progression = "none", gains = {}) {
  const value = Object.fromEntries(Array.from({ length: levels }, (_, at) => [at + 1, gains[at + 1] ?? "avg"]));
  const advancement = [{ type: "HitPoints", value }];
  return {
    name,
    type: "class",
    system: { identifier: name.toLowerCase(), levels, hitDice, advancement, spellcasting: { progression } },
  };
}

export function foundryWeapon(name, kind, denomination, more = {}) {
  const attack = { type: "attack", attack: { ability: "", bonus: "" }, damage: { includeBase: true, parts: [] } };
  const damage = { base: { number: 1, denomination, types: ["slashing"] } };
  return {
    name,
    type: "weapon",
    system: { type: { value: kind }, damage, activities: { attack }, equipped: true, ...more },
  };
}

export function foundryArmour(kind, value, dex = null, more = {}) {
  return {
    name: kind,
    type: "equipment",
    system: { type: { value: kind }, armor: { value, dex }, equipped: true, ...more },
  };
}

/** A paladin of level 5 with STR 16, DEX 14, CON 14, INT 8, WIS 10 and CHA 16. */
export function foundryHero({ items = [], system = {}, attributes = {}, ...more } = {}) {
  const scores = [16, 14, 14, 8, 10, 16];
  return {
    name: "Tester",
    type: "character",
    _stats: { systemId: "dnd5e", systemVersion: "4.1.0" },
    system: {
      abilities: Object.fromEntries(
        ABILITY_KEYS.map((key, at) => [key, { value: scores[at], proficient: at > 3 ? 1 : 0 }]),
      ),
      attributes: { ac: { calc: "default" }, hp: { value: 30, max: null }, spellcasting: "cha", ...attributes },
      skills: { per: { value: 1, ability: "cha" }, prc: { value: 2, ability: "wis", bonuses: { check: "+1" } } },
      spells: { spell1: { value: 3 }, spell2: { value: 2 } },
      traits: { weaponProf: { value: ["mar"] } },
      ...system,
    },
    items: [
      ...(items.some(({ type }) => type === "class")
        ? []
        : [foundryClass("Paladin", 5, "d10", "half", { 1: "max", 2: 3 })]),
      ...items,
    ],
    ...more,
  };
}

export function beyondModifier(type, subType, value = null, more = {}) {
  return { type, subType, value, restriction: "", ...more };
}

export function beyondClass(name, level, hitDice, more = {}, definition = {}) {
  return {
    id: level,
    level,
    isStartingClass: true,
    hitDiceUsed: 0,
    definition: { name, hitDice, ...definition },
    ...more,
  };
}

export function beyondItem(definition, more = {}) {
  return { id: 7, equipped: true, isAttuned: false, definition, ...more };
}

/** A fighter of level 5 whose scores are 15, 14, 13, 12, 10 and 8 before any modifier. */
export function beyondHero({ modifiers = [], ...more } = {}) {
  const stats = [15, 14, 13, 12, 10, 8].map((value, at) => ({ id: at + 1, value }));
  const classes = [beyondClass("Fighter", 5, 10)];
  return {
    success: true,
    data: { name: "Tester", stats, baseHitPoints: 34, classes, modifiers: { class: modifiers }, ...more },
  };
}

export function foundryInvestigator({ items = [], attribs = {}, ...more } = {}) {
  const scores = { str: 60, con: 50, siz: 70, dex: 55, app: 40, int: 75, pow: 65, edu: 80 };
  return {
    name: "Tester",
    type: "character",
    system: {
      characteristics: Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }])),
      attribs: {
        hp: { value: 9, max: 12 },
        san: { value: 58, max: 99 },
        lck: { value: 45 },
        db: { auto: true, value: null },
        ...attribs,
      },
      infos: { age: "42", occupation: "Doctor" },
    },
    items,
    ...more,
  };
}

export function dholesInvestigator(skills, weapon) {
  const scores = { STR: "60", CON: "50", SIZ: "70", DEX: "55", APP: "40", INT: "75", POW: "65", EDU: "80" };
  const derived = {
    Luck: "45",
    Sanity: "58",
    HitPts: "9",
    HitPtsMax: "12",
    Move: "7",
    Build: "1",
    DamageBonus: "+1D4",
  };
  return {
    Investigator: {
      PersonalDetails: { Name: "Tester", Occupation: "Doctor", Age: "30" },
      Characteristics: { ...scores, ...derived },
      Skills: { Skill: skills },
      Weapons: weapon === undefined ? null : { weapon },
    },
  };
}

/** In 5e-database's shape, with STR 16, DEX 14, CON 12, INT 6, WIS 10 and CHA 8. */
export function monster(name, more = {}) {
  const scores = Object.fromEntries(ABILITY_WORDS.map((word, at) => [word, [16, 14, 12, 6, 10, 8][at]]));
  const bite = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.";
  const actions = [{ name: "Bite", desc: bite }];
  return {
    index: "x",
    name,
    ...scores,
    armor_class: [{ value: 13 }],
    hit_points: 22,
    challenge_rating: 0.5,
    actions,
    ...more,
  };
}

/** An `.xlsx` file with these sheets, each a list of rows. Text goes among the shared strings, as Excel keeps it. */
export function workbookOf(...sheets) {
  const strings = [];
  const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  const cell = (value, row, column) => {
    const address = `${String.fromCharCode(65 + column)}${row + 1}`;
    if (typeof value === "number") return `<c r="${address}"><f>SUM(A1:A2)</f><v>${value}</v></c>`;
    return value === "" ? `<c r="${address}" s="1"/>` : `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const parts = sheets.map((rows, at) => {
    const body = rows.map(
      (cells, row) => `<row>${cells.map((value, column) => cell(value, row, column)).join("")}</row>`,
    );
    return [
      `xl/worksheets/sheet${at + 1}.xml`,
      strToU8(`<worksheet><sheetData>${body.join("")}</sheetData></worksheet>`),
    ];
  });
  const shared = `<sst>${strings.map((text) => `<si><r><t>${escaped(text)}</t></r></si>`).join("")}</sst>`;
  return zipSync(Object.fromEntries([...parts, ["xl/sharedStrings.xml", strToU8(shared)]]));
}
