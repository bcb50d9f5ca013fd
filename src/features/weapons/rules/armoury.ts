import { fold } from "../../../text/fold.ts";
import { type Damage, readDamage } from "./formula.ts";
import { RANGES, type Range, spellingsOf, type Weapon, weaponKey } from "./weapon.ts";

/** It points at a weapon and never at another alias, so there can be no cycle. */
export interface Alias {
  readonly name: string;
  readonly target: string;
  readonly range?: Range;
}

/** What a channel has added to one game's weapons. No two of its names have the same key. */
export interface Additions {
  readonly weapons: readonly Weapon[];
  readonly aliases: readonly Alias[];
}

export interface Found<Own extends Weapon = Weapon> {
  readonly weapon: Own;
  /** The weapon's own name that led to it. */
  readonly target: string;
  readonly range?: Range;
}

/** Every name that is known in a channel, by its key. */
export type Armoury = ReadonlyMap<string, Found & { readonly name: string }>;

type Table = readonly { readonly weapons: readonly Weapon[] }[];

function indexOf(table: Table): Armoury {
  return new Map(
    table
      .flatMap(({ weapons }) => weapons)
      .flatMap((weapon) =>
        [weapon.name, weapon.english ?? weapon.name, ...(weapon.everyday ?? [])]
          .flatMap(spellingsOf)
          .map((name) => [weaponKey(name), { name, weapon, target: name }] as const),
      ),
  );
}

const indexes = new WeakMap<Table, Armoury>();

export function builtIn(table: Table): Armoury {
  const index = indexes.get(table) ?? indexOf(table);
  indexes.set(table, index);
  return index;
}

/** Undefined for a weapon that has no damage formula. */
export function damageOf(weapon: Weapon): Damage | undefined {
  const damage = readDamage(weapon.damage);
  return typeof damage === "string" ? undefined : damage;
}

export function hasRanges(weapon: Weapon): boolean {
  return damageOf(weapon)?.formulas.length === RANGES.length;
}

/** Custom weapons shadow built-in ones, and aliases shadow both. An alias whose weapon is gone is not known. */
export function armouryOf(table: Table, { weapons, aliases }: Additions): Armoury {
  const real = new Map(builtIn(table));
  for (const weapon of weapons) real.set(weaponKey(weapon.name), { name: weapon.name, weapon, target: weapon.name });
  const all = new Map(real);
  for (const { name, target, range } of aliases) {
    const found = real.get(weaponKey(target));
    if (found)
      all.set(weaponKey(name), { ...found, name, range: range && hasRanges(found.weapon) ? range : undefined });
  }
  return all;
}

const RANGE_ENDINGS: Readonly<Record<Range, RegExp>> = {
  near: /\(?(近(距离?|程)?|(near|close|short)(range)?)\)?$/,
  middle: /\(?(中(距离?|程)?|(middle|mid|medium)(range)?)\)?$/,
  far: /\(?(远(距离?|程)?|(far|long)(range)?)\)?$/,
};

/** Looks a name up whole, and failing that as a shotgun's name with a range at its end. */
function withRange(typed: string, look: (key: string) => Found[]): Found[] {
  const key = weaponKey(typed);
  const whole = look(key);
  const range = RANGES.find((each) => RANGE_ENDINGS[each].test(key));
  if (whole.length > 0 || range === undefined) return whole;
  return look(key.replace(RANGE_ENDINGS[range], ""))
    .filter(({ weapon }) => hasRanges(weapon))
    .map((found) => ({ ...found, range }));
}

export function findWeapon(armoury: Armoury, typed: string): Found | undefined {
  return withRange(typed, (key) => {
    const found = armoury.get(key);
    return found ? [found] : [];
  })[0];
}

/** A part starts where a word or number does. Otherwise `i 沙漠` would be part of IMI沙漠之鹰, and lose its impale. */
function startsAtWord(name: string, part: string): boolean {
  if (!/^[a-z\d]/.test(part)) return true;
  const words = (fold(name).match(/[a-z]+|\d+|\S/g) ?? []).map(weaponKey);
  return words.some((_, start) => words.slice(start).join("").startsWith(part));
}

/** The weapons that have a name of which this is a part, each once. */
export function findByPart(armoury: Armoury, typed: string): Found[] {
  return withRange(typed, (part) => {
    const matches = [...armoury].filter(
      ([key, { name }]) => part !== "" && key.includes(part) && startsAtWord(name, part),
    );
    return matches
      .map(([, found]) => found)
      .filter((found, index, all) => index === all.findIndex(({ weapon }) => weapon === found.weapon));
  });
}
