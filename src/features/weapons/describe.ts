import { phrase, type Voice } from "../../core/messages/voice.ts";
import { weaponText } from "./messages/armoury.ts";
import { builtIn, damageOf, type Found } from "./rules/armoury.ts";
import type { Formula, Term } from "./rules/formula.ts";
import { type Weapon, weaponKey } from "./rules/weapon.ts";
import type { WeaponRules } from "./weapon-rules.ts";

export function weaponName(weapon: Weapon, voice: Voice): string {
  // Only built-in weapons have an English name, and a group's own name is never respelled.
  if (weapon.english === undefined) return weapon.name;
  return voice.source === "en" ? weapon.english : voice.term(weapon.name);
}

export function foundName({ weapon, range }: Found, voice: Voice): string {
  return range === undefined
    ? weaponName(weapon, voice)
    : voice.say(weaponText.atRange, { name: weaponName(weapon, voice), range: voice.say(weaponText.ranges[range]) });
}

function spellTerm(term: Term, voice: Voice): string {
  if (term.kind === "constant") return `${term.value}`;
  if (term.kind === "dice") return `${term.count}D${term.sides}`;
  return term.times === "half" ? voice.say(weaponText.halfBonus) : `${term.times === 1 ? "" : term.times}DB`;
}

export function spellFormula(formula: Formula, voice: Voice): string {
  const signed = formula.map((term) => (term.sign < 0 ? "-" : "+") + spellTerm(term, voice));
  return signed.join("").replace(/^\+/, "");
}

export function joinFacts(facts: readonly string[], voice: Voice): string {
  return facts.join(voice.say(weaponText.betweenFacts));
}

/** All that is known of the weapon but its name. */
export function factsOf(weapon: Weapon, rules: WeaponRules, voice: Voice): string {
  const damage = damageOf(weapon);
  const formulas = damage?.formulas.map((formula) => spellFormula(formula, voice)).join("/");
  const facts = [formulas, damage?.note, ...rules.traitsOf(weapon, voice)];
  return joinFacts(
    facts.flatMap((fact) => fact || []),
    voice,
  );
}

export function describe(found: Found, rules: WeaponRules, voice: Voice): string {
  return voice.say(weaponText.entry, { name: foundName(found, voice), facts: factsOf(found.weapon, rules, voice) });
}

export function hidesBuiltIn(name: string, rules: WeaponRules, voice: Voice): string[] {
  return builtIn(rules.table).has(weaponKey(name)) ? [voice.say(weaponText.shadows, { word: rules.word, name })] : [];
}

/** Warns whoever adds a name to one game's weapons while their damage rolls use another's. */
export function notPlayed(rules: WeaponRules, played: WeaponRules | undefined, voice: Voice): string[] {
  if (played === undefined || played === rules) return [];
  return [voice.say(weaponText.otherGame, { game: phrase(played.title), word: played.word })];
}
