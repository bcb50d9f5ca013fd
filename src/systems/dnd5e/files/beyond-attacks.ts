import type { Json } from "../../../cards/file/json.ts";
import { type Beyond, CUSTOM, isActive } from "./beyond-modifiers.ts";
import { cantripTier, damagePart, isDamageType, total, twoHanded } from "./character.ts";

const [STRENGTH, DEXTERITY, CHARISMA] = [1, 2, 6];
const RANGED = 2;
const SIMPLE = 1;
const MOST_WEAPONS = 40;
const DICE = /^\d{1,2}d\d{1,3}$/;
/** It gains beams as its caster grows, where other cantrips gain dice. */
const BEAMS = "Eldritch Blast";

function slug(name: string): string {
  return name.toLowerCase().replace(/[^a-z]+/g, "-");
}

function diceOf(damage: Json): string {
  return damage.number("diceValue") ? `${damage.number("diceCount") ?? 1}d${damage.number("diceValue")}` : "";
}

function propertyOf(item: Json, name: string): Json | undefined {
  return item.list("definition.properties").find((property) => property.text("name") === name);
}

/** The sides of a monk's Martial Arts die. */
function martialArts({ character }: Beyond): number | undefined {
  const features = character.list("classes").flatMap((each) => each.list("classFeatures"));
  return features.find((each) => each.text("definition.name") === "Martial Arts")?.number("levelScale.dice.diceValue");
}

function modifierFor(beyond: Beyond, item: Json, isMonks: boolean): number {
  const isRanged = item.number("definition.attackType") === RANGED;
  const isNimble = isMonks || propertyOf(item, "Finesse") !== undefined;
  const usual = isNimble ? [STRENGTH, DEXTERITY] : [isRanged ? DEXTERITY : STRENGTH];
  const hexes = beyond.subjectsOf("enable-feature").includes("enable-hex-weapon");
  const isHexed = [CUSTOM.hexWeapon, ...(hexes ? [CUSTOM.pactWeapon] : [])].some((kind) =>
    beyond.custom(kind, item.text("id"))?.flag(),
  );
  const replacing = item.flag("definition.magic") ? beyond.find("bonus", "magic-item-attack-with-intelligence") : [];
  const ids = [...usual, ...(isHexed ? [CHARISMA] : []), ...replacing.map((each) => each.number("statId") ?? STRENGTH)];
  return Math.max(...ids.map((id) => beyond.modifier(id)));
}

function writeWeapon(beyond: Beyond, item: Json, monkDie: number | undefined): void {
  const weapon = item.at("definition");
  const custom = (kind: number): Json | undefined => beyond.custom(kind, item.text("id"));
  const isMonks = monkDie !== undefined && weapon.flag("isMonkWeapon");
  const modifier = modifierFor(beyond, item, isMonks);
  const granted = weapon.flag("canAttune") && !isActive(item) ? [] : weapon.list("grantedModifiers");
  const magic = total(granted.map((each) => (each.text("subType") === "magic" ? each.number("value") : 0)));
  const category = weapon.number("categoryId") === SIMPLE ? "simple-weapons" : "martial-weapons";
  const isTrained =
    beyond.has("proficiency", category, slug(weapon.text("type"))) ||
    custom(CUSTOM.proficient)?.flag() ||
    custom(CUSTOM.pactWeapon)?.flag();
  const range = weapon.number("attackType") === RANGED ? "ranged" : "melee";
  const kinds = ["weapon-attacks", `${range}-attacks`, `${range}-weapon-attacks`];
  const toHit = [
    modifier,
    magic,
    isTrained ? beyond.proficiency : 0,
    beyond.sum("bonus", ...kinds),
    custom(CUSTOM.toHitBonus)?.number(),
  ];
  const attack = { bonus: custom(CUSTOM.toHit)?.number() ?? total(toHit) };
  const isOffHand = custom(CUSTOM.offHand)?.flag() && !beyond.has("ignore", "offhand-modifier-restrictions");
  const flat = total([
    isOffHand ? Math.min(0, modifier) : modifier,
    magic,
    beyond.sum("damage", ...kinds),
    custom(CUSTOM.damageBonus)?.number(),
    weapon.number("damage.fixedValue"),
  ]);
  const duelling =
    range === "melee" && !propertyOf(item, "Two-Handed") ? beyond.sum("damage", "one-handed-melee-attacks") : 0;
  const extras = granted
    .filter(
      (each) => each.text("type") === "damage" && each.text("restriction") === "" && isDamageType(each.text("subType")),
    )
    .map((each) =>
      damagePart(
        diceOf(each.at("dice")),
        each.number("dice.fixedValue") ?? each.number("value") ?? 0,
        each.text("subType"),
      ),
    );
  const name = custom(CUSTOM.name)?.text() || weapon.text("name");
  const save = (called: string, dice: string, added: number): void =>
    beyond.transfer.roll(called, [damagePart(dice, added, weapon.text("damageType")), ...extras].join("+"), attack);
  const isOutgrown = isMonks && monkDie > (weapon.number("damage.diceValue") ?? 0);
  save(name, isOutgrown ? `1d${monkDie}` : diceOf(weapon.at("damage")), flat + duelling);
  const versatile = propertyOf(item, "Versatile")?.text("notes");
  const larger = `1d${(weapon.number("damage.diceValue") ?? 0) + 2}`;
  if (versatile !== undefined) save(twoHanded(name), DICE.test(versatile) ? versatile : larger, flat);
}

/** False for a spell that is no attack roll with one kind of damage. */
function writeSpell(beyond: Beyond, spell: Json, ability: number | undefined): boolean {
  const [damage, other] = spell.list("modifiers").filter((each) => each.text("type") === "damage");
  const sides = damage?.number("die.diceValue");
  if (!spell.flag("requiresAttackRoll") || !damage || other || !sides || !ability || !beyond.transfer.hasRoom)
    return false;
  const name = spell.text("name");
  const tier = spell.number("level") === 0 && name !== BEAMS ? cantripTier(beyond.level) : 1;
  const modifier = beyond.modifier(ability);
  const flat = [
    damage.number("die.fixedValue"),
    damage.flag("usePrimaryStat") ? modifier : 0,
    name === BEAMS ? beyond.sum("eldritch-blast", "bonus-damage") : 0,
  ];
  const notation = damagePart(
    `${(damage.number("die.diceCount") ?? 1) * tier}d${sides}`,
    total(flat),
    damage.text("subType"),
  );
  beyond.transfer.roll(name, notation, {
    bonus: modifier + beyond.proficiency + beyond.sum("bonus", "spell-attacks"),
    spell: true,
  });
  return true;
}

export function castingId(characterClass: Json | undefined): number | undefined {
  return (
    characterClass?.number("definition.spellCastingAbilityId") ??
    characterClass?.number("subclassDefinition.spellCastingAbilityId")
  );
}

export function writeAttacks(beyond: Beyond): void {
  const { character, transfer } = beyond;
  const monkDie = martialArts(beyond);
  const items = character.list("inventory");
  const weapons = items.filter(
    (item) => item.text("definition.filterType") === "Weapon" && item.has("definition.damage"),
  );
  // What is in hand comes first, and so keeps its plain name.
  const inOrder = weapons.toSorted((a, b) => Number(b.flag("equipped")) - Number(a.flag("equipped")));
  for (const item of inOrder.slice(0, MOST_WEAPONS)) writeWeapon(beyond, item, monkDie);
  transfer.pass("gear", items.length - Math.min(MOST_WEAPONS, weapons.length));
  if (monkDie !== undefined) {
    const modifier = Math.max(beyond.modifier(STRENGTH), beyond.modifier(DEXTERITY));
    const bonus = modifier + beyond.proficiency + beyond.sum("bonus", "unarmed-attacks");
    transfer.roll(
      "Unarmed Strike",
      damagePart(`1d${monkDie}`, modifier + beyond.sum("damage", "unarmed-attacks"), "bludgeoning"),
      { bonus },
    );
  }
  const classes = new Map(character.list("classes").map((each) => [each.text("id"), each]));
  const spells = [
    ...character
      .list("classSpells")
      .flatMap((known) => known.list("spells").map((spell) => ({ spell, owner: known.text("characterClassId") }))),
    ...character.entries("spells").flatMap(([, granted]) => granted.list().map((spell) => ({ spell, owner: "" }))),
  ];
  const left = spells.filter(
    ({ spell, owner }) =>
      !writeSpell(
        beyond,
        spell.at("definition"),
        spell.number("spellCastingAbilityId") ?? castingId(classes.get(owner)),
      ),
  );
  transfer.pass("spells", left.length);
}
