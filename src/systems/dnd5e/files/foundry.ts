import { eachEntry, type FileReader } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { ARMOUR_CLASS } from "../card/buffs.ts";
import { D20_NOTES } from "../card/terms.ts";
import { ABILITIES, SKILL_ABILITIES, type Skill } from "../rules/abilities.ts";
import {
  ABILITY_WORDS,
  abilityCalled,
  type Bonus,
  type CharacterClass,
  type Progression,
  ratingText,
  shareOf,
  total,
  UNARMOURED,
  writeBonuses,
  writeClasses,
  writeHealth,
  writeInitiative,
  writeSlots,
} from "./character.ts";
import { Actor, type Item, isAttunedIfNeeded } from "./foundry-actor.ts";
import { writeAttacks } from "./foundry-attacks.ts";

const KEYS = ABILITY_WORDS.map((word) => word.slice(0, 3));

// biome-ignore format: a table reads best in rows
const SKILL_KEYS: readonly (readonly [string, Skill])[] = [
  ["acr", "体操"], ["ani", "驯兽"], ["arc", "奥秘"], ["ath", "运动"], ["dec", "欺瞒"], ["his", "历史"],
  ["ins", "洞悉"], ["itm", "威吓"], ["inv", "调查"], ["med", "医药"], ["nat", "自然"], ["prc", "察觉"],
  ["prf", "表演"], ["per", "游说"], ["rel", "宗教"], ["slt", "巧手"], ["ste", "隐匿"], ["sur", "求生"],
];

/** The armour classes that need no armour, each as a base and the abilities that add to it. */
const UNARMOURED_WAYS = new Map<string, readonly [number, ...string[]]>([
  ["mage", [13, "dex"]],
  ["draconic", [13, "dex"]],
  ["unarmoredMonk", [10, "dex", "wis"]],
  ["unarmoredBarb", [10, "dex", "con"]],
  ["unarmoredBard", [10, "dex", "cha"]],
]);

const DEFENCES = [
  ["dr", D20_NOTES.resistances],
  ["di", D20_NOTES.immunities],
  ["dv", D20_NOTES.vulnerabilities],
  ["ci", D20_NOTES.conditionImmunities],
] as const;

const PROGRESSIONS: readonly Progression[] = ["full", "half", "third", "artificer", "pact"];
const PHYSICAL = /^(?:bludgeoning|piercing|slashing)$/;
const OLD_ALERT_BONUS = 5;

function hitDieOf({ system }: Item): number | undefined {
  return Number((system.text("hd.denomination") || system.text("hitDice")).slice(1)) || undefined;
}

function classesOf(actor: Actor): CharacterClass[] {
  const subclasses = actor.itemsOf("subclass");
  return actor.itemsOf("class").map((item) => {
    const { name, system } = item;
    const subclass = subclasses.find((each) => each.system.text("classIdentifier") === system.text("identifier"));
    const given = [subclass?.system, system].map((each) => each?.text("spellcasting.progression"));
    return {
      name,
      level: system.number("levels") ?? 0,
      hitDie: hitDieOf(item),
      hitDiceUsed: system.number("hd.spent") ?? system.number("hitDiceUsed") ?? 0,
      progression: given.flatMap((word) => PROGRESSIONS.filter((each) => each === word))[0] ?? "none",
    };
  });
}

/** What a class's levels gave: the whole die, its average rounded up, or what was rolled. */
function classHitPoints(actor: Actor, item: Item): number {
  const sides = hitDieOf(item) ?? 0;
  const levels = item.system.number("levels") ?? 0;
  const advancement = item.system.entries("advancement").find(([, each]) => each.text("type") === "HitPoints")?.[1];
  const gains = (advancement?.entries("value") ?? []).filter(([level]) => Number(level) <= levels);
  if (gains.length < levels) actor.transfer.doubt(D20_KEYS.maxHp, `${item.name} ${levels}`);
  return total(gains.map(([, gain]) => gain.number() ?? (gain.text() === "max" ? sides : sides / 2 + 1)));
}

function maximumHitPoints(actor: Actor): number {
  const subject = D20_KEYS.maxHp;
  const given = actor.system.number("attributes.hp.max");
  const perLevel = (actor.modifier("con") ?? 0) + actor.number("attributes.hp.bonuses.level", subject);
  const overall = actor.number("attributes.hp.bonuses.overall", subject);
  const rolled = (): number => total(actor.itemsOf("class").map((item) => classHitPoints(actor, item)));
  const max = actor.number("attributes.hp.max", subject, given ?? rolled() + perLevel * actor.level + overall);
  return max + actor.number("attributes.hp.tempmax", subject);
}

function armourClass(actor: Actor): number | undefined {
  const part = (name: string): number => actor.number(`attributes.ac.${name}`, ARMOUR_CLASS);
  const way = actor.text("attributes.ac.calc");
  if (way === "flat") return part("flat");
  if (way === "" && actor.system.has("attributes.ac.value")) return part("value");
  const kindOf = ({ system }: Item): string => system.text("type.value") || system.text("armor.type");
  const worn = actor.itemsOf("equipment").filter(({ system }) => system.flag("equipped"));
  const worth = ({ name, system }: Item): number =>
    (system.number("armor.value") ?? 0) +
    (isAttunedIfNeeded(system) ? actor.worth(system.text("armor.magicalBonus"), name) : 0);
  const armour = worn.find((item) => ["light", "medium", "heavy"].includes(kindOf(item)));
  const shield = worn.find((item) => kindOf(item) === "shield");
  const cap = armour?.system.number("armor.dex") ?? Number.POSITIVE_INFINITY;
  const known = {
    "attributes.ac.armor": armour === undefined ? UNARMOURED : worth(armour),
    "attributes.ac.dex": armour && kindOf(armour) === "heavy" ? 0 : Math.min(cap, actor.modifier("dex") ?? 0),
  };
  const added = (shield === undefined ? 0 : worth(shield)) + part("bonus");
  const [start, ...abilities] = UNARMOURED_WAYS.get(way) ?? [];
  if (start !== undefined) return start + total(abilities.map((key) => actor.modifier(key))) + added;
  if (way === "natural") return part("flat") + added;
  if (way === "default" || way === "") return total(Object.values(known)) + added;
  const base = actor.worth(way === "custom" ? actor.text("attributes.ac.formula") : way, ARMOUR_CLASS, known);
  return base === 0 ? undefined : base + added;
}

/** What an ability check adds that has this multiple of the proficiency bonus by its own right. */
function check(actor: Actor, key: string, multiple: number): Omit<Bonus, "name"> {
  const isAthlete = multiple < 1 && KEYS.slice(0, 3).includes(key) && actor.hasTrait("remarkableAthlete");
  const share = shareOf(Math.max(multiple, isAthlete || actor.hasTrait("jackOfAllTrades") ? 0.5 : 0));
  const training = (isAthlete ? Math.ceil : Math.floor)(share * actor.proficiency);
  const bonuses = [
    actor.number(`abilities.${key}.bonuses.check`, key),
    actor.number("bonuses.abilities.check", "bonuses.check"),
  ];
  return { share, total: total([actor.modifier(key), training, ...bonuses]) };
}

function skillsOf(actor: Actor): Bonus[] {
  return SKILL_KEYS.map(([key, name]) => {
    const usual = KEYS[ABILITIES.indexOf(SKILL_ABILITIES[name])] ?? "";
    const plain = check(actor, actor.text(`skills.${key}.ability`) || usual, actor.number(`skills.${key}.value`, name));
    const bonus =
      actor.number(`skills.${key}.bonuses.check`, name) + actor.number("bonuses.abilities.skill", "bonuses.skill");
    return { name, share: plain.share, total: plain.total + bonus };
  });
}

function savesOf(actor: Actor): Bonus[] {
  return ABILITIES.map((name, index) => {
    const key = KEYS[index] ?? "";
    const share = actor.number(`abilities.${key}.proficient`, name) >= 1 || actor.hasTrait("diamondSoul") ? 1 : 0;
    const bonus =
      actor.number(`abilities.${key}.bonuses.save`, name) + actor.number("bonuses.abilities.save", "bonuses.save");
    return { name, share, total: total([actor.modifier(key), share * actor.proficiency, bonus]) };
  });
}

/** The Alert feat adds 5 by the 2014 rules and the proficiency bonus by those of 2024. */
function initiativeOf(actor: Actor): number {
  const isAlert = actor.hasTrait("initiativeAlert");
  const isModern = actor.itemsOf("class").some(({ system }) => system.text("source.rules") === "2024");
  const plain = check(actor, actor.text("attributes.init.ability") || "dex", isAlert && isModern ? 1 : 0);
  const bonus = actor.number("attributes.init.bonus", D20_KEYS.initiative);
  return plain.total + bonus + (isAlert && !isModern ? OLD_ALERT_BONUS : 0);
}

function writeCasting(actor: Actor, classes: readonly CharacterClass[]): void {
  const { system, transfer } = actor;
  const ability = abilityCalled(actor.text("attributes.spellcasting"));
  // A new sheet names INT, whether or not it casts.
  const casts = classes.some(({ progression }) => progression !== "none") || actor.itemsOf("spell").length > 0;
  if (ability !== undefined && casts) transfer.entries.push({ kind: "casting", ability });
  const dcBonus = actor.number("bonuses.spell.dc", "DC");
  if (dcBonus !== 0) transfer.doubt("DC", String(dcBonus));
  const level = system.number("details.spellLevel") ?? system.number("attributes.spell.level") ?? 0;
  const innate: CharacterClass = { name: "", level, hitDie: undefined, hitDiceUsed: 0, progression: "full" };
  writeSlots(transfer, actor.isMonster && classes.length === 0 ? [innate] : classes, (slot, derived) => {
    const pool = system.at(slot === "pact" ? "spells.pact" : `spells.spell${slot}`);
    const max = pool.number("override") ?? derived;
    return { max, left: pool.number("value") ?? max };
  });
}

function writeNotes(actor: Actor): void {
  const { system, transfer } = actor;
  transfer.note("种族", actor.itemsOf("race")[0]?.name ?? system.text("details.race"));
  transfer.note("背景", actor.itemsOf("background")[0]?.name ?? system.text("details.background"));
  transfer.note("阵营", system.text("details.alignment"));
  if (actor.isMonster) transfer.note(D20_NOTES.challenge, ratingText(system.number("details.cr")));
  const movement = [
    system.at("attributes.movement"),
    ...actor.itemsOf("race").map((race) => race.system.at("movement")),
  ];
  const walks = movement.find((each) => each.number("walk"));
  if (walks)
    transfer.note(
      "速度",
      `${actor.number("attributes.movement.walk", "速度", walks.number("walk"))} ${walks.text("units") || "ft"}`,
    );
  for (const [key, name] of DEFENCES) {
    const all = [...new Set(actor.texts(`traits.${key}.value`))];
    const mundane = system.texts(`traits.${key}.bypasses`).length > 0 ? all.filter((type) => PHYSICAL.test(type)) : [];
    const lists = [
      all.filter((type) => !mundane.includes(type)).join(", "),
      mundane.length === 0 ? "" : `${mundane.join(", ")} from nonmagical attacks`,
      system.text(`traits.${key}.custom`),
    ];
    transfer.note(name, lists.filter((list) => list !== "").join("; "));
  }
}

function readActor(document: Json, transfer: Transfer): void {
  const actor = new Actor(document, transfer);
  const { system } = actor;
  for (const key of KEYS.filter((each) => system.number(`abilities.${each}.value`) !== undefined))
    transfer.set(key, actor.number(`abilities.${key}.value`, key));
  transfer.require(ABILITIES);
  const classes = classesOf(actor);
  writeClasses(transfer, classes);
  transfer.setUnlessDerived(D20_KEYS.proficiency, actor.proficiency);
  const max = maximumHitPoints(actor);
  if (max <= 0) transfer.doubt(D20_KEYS.maxHp);
  else
    writeHealth(transfer, {
      max,
      hp: actor.isMonster ? max : (system.number("attributes.hp.value") ?? max),
      temporary: system.number("attributes.hp.temp"),
      successes: system.number("attributes.death.success"),
      failures: system.number("attributes.death.failure"),
    });
  transfer.set(ARMOUR_CLASS, armourClass(actor));
  transfer.set(D20_KEYS.inspiration, system.flag("attributes.inspiration") ? 1 : undefined);
  writeBonuses(transfer, [...savesOf(actor), ...skillsOf(actor)], actor.proficiency);
  writeInitiative(transfer, initiativeOf(actor));
  writeCasting(actor, classes);
  writeNotes(actor);
  const left = writeAttacks(actor);
  const count = (...types: readonly string[]): number => left.filter(({ type }) => types.includes(type)).length;
  transfer.pass("spells", count("spell"));
  transfer.pass("features", count("feat"));
  transfer.pass("gear", count("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack"));
  transfer.pass("tools", system.entries("tools").length);
  actor.doubtOtherEffects();
}

export const readFoundry: FileReader = eachEntry("name", readActor);
