import type { Context } from "../../core/context.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { weaponText } from "./messages/armoury.ts";
import { WORDS, weaponGameOf } from "./records.ts";
import { damageOf, type Found } from "./rules/armoury.ts";
import type { Formula, Term } from "./rules/formula.ts";
import type { Weapon, WeaponGame } from "./rules/weapon.ts";

export function weaponName(weapon: Weapon, locale: Locale): string {
  return locale === "en" ? (weapon.english ?? weapon.name) : weapon.name;
}

export function foundName({ weapon, range }: Found, locale: Locale): string {
  const say = weaponText[locale];
  return range === undefined ? weaponName(weapon, locale) : say.atRange(weaponName(weapon, locale), say.ranges[range]);
}

function spellTerm(term: Term, locale: Locale): string {
  if (term.kind === "constant") return `${term.value}`;
  if (term.kind === "dice") return `${term.count}D${term.sides}`;
  return term.times === "half" ? weaponText[locale].halfBonus : `${term.times === 1 ? "" : term.times}DB`;
}

export function spellFormula(formula: Formula, locale: Locale): string {
  const signed = formula.map((term) => (term.sign < 0 ? "-" : "+") + spellTerm(term, locale));
  return signed.join("").replace(/^\+/, "");
}

/** What a hit does besides damage. Empty for most weapons. */
export function effectOf(weapon: Weapon, locale: Locale): string {
  return weapon.effect ? weaponText[locale].effects[weapon.effect] : (damageOf(weapon)?.note ?? "");
}

function piercingOf({ piercing }: Weapon, locale: Locale): string {
  const say = weaponText[locale];
  if (piercing === "gun") return say.gunPiercing;
  return piercing ? say.piercing(piercing) : "";
}

/** All that is known of the weapon but its name. */
export function factsOf(weapon: Weapon, game: WeaponGame, locale: Locale): string {
  const say = weaponText[locale];
  const { impales, lethality, burst, rounds, radius } = weapon;
  const facts = [
    damageOf(weapon)
      ?.formulas.map((formula) => spellFormula(formula, locale))
      .join("/"),
    effectOf(weapon, locale),
    game === "coc" && (impales ? say.impales : say.blunt),
    lethality && (burst ? say.burstLethality(lethality) : say.lethality(lethality)),
    piercingOf(weapon, locale),
    rounds && say.rounds(rounds),
    radius && say.radius(radius),
  ];
  return say.facts(facts.filter((fact): fact is string => typeof fact === "string" && fact !== ""));
}

export function describe(found: Found, game: WeaponGame, locale: Locale): string {
  return weaponText[locale].entry(foundName(found, locale), factsOf(found.weapon, game, locale));
}

/** What to say after a name is added: that it hides a built-in weapon, or is not for the game being played. */
export function cautions(context: Context, game: WeaponGame, name: string, hides: boolean): string[] {
  const say = weaponText[context.locale];
  const played = weaponGameOf(context);
  return [
    ...(hides ? [say.shadows(WORDS[game], name)] : []),
    ...(played === game ? [] : [say.otherGame(say.games[played], WORDS[played])]),
  ];
}
