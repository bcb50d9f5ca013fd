import { sum } from "es-toolkit/math";
import type { Json } from "../../../cards/file/json.ts";
import { cantripTier, damagePart, twoHanded } from "./character.ts";
import { type Actor, type Item, isAttunedIfNeeded } from "./foundry-actor.ts";

/** Damage of one type, whose formula may hold references. */
interface Part {
  readonly formula: string;
  readonly type: string;
}

/** An attack, whether it is one of an item's activities or, before version 4, the item itself. */
interface Swing {
  /** `mwak`, `rwak`, `msak` or `rsak`: melee or ranged, weapon or spell. */
  readonly kind: string;
  readonly ability: string;
  readonly bonus: string;
  /** The bonus is the whole of it. */
  readonly flat: boolean;
  readonly parts: readonly Part[];
  readonly versatile: string;
}

const MOST_PARTS = 6;
const DICE = /^\d{0,3}d\d{1,3}(?:r[<=]{0,2}\d{1,2}|min\d{1,2})?$/;

function hasProperty({ system }: Item, property: string): boolean {
  return system.texts("properties").includes(property) || system.flag(`properties.${property}`);
}

function formulaOf(part: Json, growth = 0): string {
  if (part.flag("custom.enabled")) return part.text("custom.formula");
  const added = part.text("scaling.mode") === "whole" ? growth * (part.number("scaling.number") ?? 0) : 0;
  const sides = part.number("denomination");
  const dice = sides ? `${(part.number("number") ?? 1) + added}d${sides}` : "";
  return [dice, part.text("bonus")].filter((term) => term !== "").join("+");
}

/** A weapon's own dice take the ability's modifier without saying so. */
function withModifier(formula: string): string {
  return /\dd\d/.test(formula) && !formula.includes("@mod") ? `${formula}+@mod` : formula;
}

function growthOf(actor: Actor, { type, system }: Item): number {
  const level =
    actor.level || (actor.system.number("details.spellLevel") ?? actor.system.number("attributes.spell.level"));
  return type === "spell" && system.number("level") === 0 ? cantripTier(level ?? 1) - 1 : 0;
}

function activitySwing(actor: Actor, item: Item, activity: Json): Swing {
  const { system } = item;
  const base = system.at("damage.base");
  const hasBase = item.type === "weapon" && activity.flag("damage.includeBase") && formulaOf(base) !== "";
  const range = activity.text("attack.type.value") || (system.text("type.value").endsWith("R") ? "ranged" : "melee");
  const isSpell = (activity.text("attack.type.classification") || item.type) === "spell";
  const typeOf = (part: Json): string => part.texts("types")[0] ?? "";
  const sides = system.number("damage.versatile.denomination") || (base.number("denomination") ?? 0) + 2;
  const larger = `${system.number("damage.versatile.number") || base.number("number") || 1}d${sides}+${base.text("bonus") || 0}`;
  const versatile = system.flag("damage.versatile.custom.enabled") ? formulaOf(system.at("damage.versatile")) : larger;
  return {
    kind: `${range.charAt(0)}${isSpell ? "s" : "w"}ak`,
    ability: activity.text("attack.ability"),
    bonus: activity.text("attack.bonus"),
    flat: activity.flag("attack.flat"),
    parts: [
      ...(hasBase ? [{ formula: withModifier(formulaOf(base)), type: typeOf(base) }] : []),
      ...activity
        .list("damage.parts")
        .map((part) => ({ formula: formulaOf(part, growthOf(actor, item)), type: typeOf(part) })),
    ],
    versatile: hasBase && hasProperty(item, "ver") ? withModifier(versatile) : "",
  };
}

function legacySwing(actor: Actor, item: Item): Swing {
  const { system } = item;
  const tier = system.text("scaling.mode") === "cantrip" ? growthOf(actor, item) + 1 : 1;
  return {
    kind: system.text("actionType"),
    ability: system.text("ability"),
    bonus: system.text("attack.bonus") || system.text("attackBonus"),
    flat: system.flag("attack.flat"),
    parts: system.list("damage.parts").map((part) => ({
      formula: part.text("0").replace(/^\d{1,2}(?=d)/, (count) => String(Number(count) * tier)),
      type: part.text("1"),
    })),
    versatile: item.type === "weapon" ? system.text("damage.versatile") : "",
  };
}

function swingOf(actor: Actor, item: Item): Swing | undefined {
  const activity = item.system.entries("activities").find(([, each]) => each.text("type") === "attack")?.[1];
  if (activity !== undefined) return activitySwing(actor, item, activity);
  return /^[mr][ws]ak$/.test(item.system.text("actionType")) ? legacySwing(actor, item) : undefined;
}

function categoryOf({ system }: Item): string {
  return system.text("type.value") || system.text("weaponType");
}

function modifierFor(actor: Actor, item: Item, { ability, kind }: Swing): number {
  if (ability === "none") return 0;
  const isSpell = ability === "spellcasting" || kind.charAt(1) === "s";
  const casting = item.system.text("ability") || actor.text("attributes.spellcasting") || "int";
  const chosen = actor.modifier(ability) ?? (isSpell ? actor.modifier(casting) : undefined);
  if (chosen !== undefined) return chosen;
  const [strength = 0, dexterity = 0] = [actor.modifier("str"), actor.modifier("dex")];
  const isNatural = categoryOf(item) === "natural" && item.system.has("activities");
  if (hasProperty(item, "fin") || isNatural) return Math.max(strength, dexterity);
  const isRanged = /[MR]$/.test(categoryOf(item)) ? categoryOf(item).endsWith("R") : kind === "rwak";
  return isRanged ? dexterity : strength;
}

function isProficient(actor: Actor, item: Item): boolean {
  const { system, type } = item;
  if (system.has("proficient")) return system.flag("proficient");
  if (type !== "weapon" || actor.isMonster || categoryOf(item) === "natural") return true;
  const known = actor.texts("traits.weaponProf.value");
  return (
    known.includes(categoryOf(item).slice(0, 3)) ||
    known.includes(system.text("type.baseItem") || system.text("baseItem"))
  );
}

/** The dice of a sum are kept as they are, and the rest of it is added up. Undefined if some term is neither. */
function notationOf(actor: Actor, { formula, type }: Part, modifier: number, flat: number): string | undefined {
  const terms = actor
    .resolve(formula, { mod: modifier })
    .replace(/\[[^[\]]{0,40}\]| /g, "")
    .split(/\+|(?=-)/)
    .filter((term) => term !== "");
  const numbers = terms.filter((term) => !DICE.test(term)).map(Number);
  if (terms.length === 0 || !numbers.every(Number.isInteger)) return undefined;
  // Foundry's `r` rerolls once, which is `ro` here.
  const dice = terms.filter((term) => DICE.test(term)).map((term) => term.replace("r", "ro"));
  return damagePart(dice.join("+"), flat + sum(numbers), type);
}

function writeAttack(actor: Actor, item: Item, swing: Swing): void {
  const { name, system } = item;
  const { transfer } = actor;
  const modifier = modifierFor(actor, item, swing);
  const magic = isAttunedIfNeeded(system) ? actor.worth(system.text("magicalBonus"), name) : 0;
  const own = actor.worth(swing.bonus, name, { mod: modifier });
  const training = isProficient(actor, item) ? actor.proficiency : 0;
  const bonus = swing.flat
    ? own
    : own + modifier + training + magic + actor.number(`bonuses.${swing.kind}.attack`, name);
  const flat = magic + actor.number(`bonuses.${swing.kind}.damage`, name);
  const attack = swing.kind.charAt(1) === "s" ? { bonus, spell: true as const } : { bonus };
  const save = (called: string, parts: readonly Part[]): void => {
    const notations = parts.map((part, index) => notationOf(actor, part, modifier, index === 0 ? flat : 0));
    if (parts.length > MOST_PARTS || notations.includes(undefined))
      transfer.doubt(called, parts.map(({ formula }) => formula).join(" + "));
    else transfer.roll(called, notations.join("+"), attack);
  };
  const [first, ...others] = swing.parts;
  save(name, swing.parts);
  if (swing.versatile !== "") save(twoHanded(name), [{ formula: swing.versatile, type: first?.type ?? "" }, ...others]);
}

/** Saves every attack that deals damage, and gives the items that have none. */
export function writeAttacks(actor: Actor): Item[] {
  return actor.items.filter((item) => {
    const swing = actor.transfer.hasRoom ? swingOf(actor, item) : undefined;
    if (swing === undefined || swing.parts.length === 0) return true;
    writeAttack(actor, item, swing);
    return false;
  });
}
