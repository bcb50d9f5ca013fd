import type { Context } from "../../core/context.ts";
import { phrase } from "../../core/messages/voice.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { nearNames } from "../../text/near-names.ts";
import { weaponName } from "./describe.ts";
import { weaponText } from "./messages/armoury.ts";
import { LONGEST_ECHO } from "./names.ts";
import { additionsOf } from "./records.ts";
import { type Armoury, builtIn } from "./rules/armoury.ts";
import { spellingsOf } from "./rules/weapon.ts";
import type { WeaponRules } from "./weapon-rules.ts";

const WORD = /[a-z]{4,}|\p{Script=Han}{3,}/giu;

/** Whole names that are near, or else those with a word that is: people type `Glock`, not `Glock 17`. */
function nearWeapons(typed: string, armoury: Armoury): string[] {
  const names = [...armoury.values()].map(({ name }) => name);
  const whole = nearNames(typed, names);
  if (whole.length > 0) return whole;
  const byWord = new Map(names.flatMap((name) => (name.match(WORD) ?? []).map((word) => [word, name] as const)));
  return [...new Set(nearNames(typed, byWord.keys()).flatMap((word) => byWord.get(word) ?? []))];
}

export function unknownWeapon(typed: string, armoury: Armoury, rules: WeaponRules): Refusal {
  const near = nearWeapons(typed, armoury);
  const asked = { game: phrase(rules.title), typed: clip(typed, LONGEST_ECHO) };
  return near.length > 0
    ? refusal(weaponText.misspelt, { ...asked, near })
    : refusal(weaponText.unknown, { ...asked, word: rules.word });
}

export function addedNames(context: Context, rules: WeaponRules): string[] {
  const { weapons, aliases } = additionsOf(context, rules);
  return [...weapons, ...aliases].map(({ name }) => name);
}

/** For autocomplete: the channel's own names, then the built-in ones in its language, then in the other. */
export function weaponNames(context: Context, rules: WeaponRules): Set<string> {
  const known = [...builtIn(rules.table).values()];
  const local = known.map(({ weapon }) => weaponName(weapon, context.voice));
  const covered = new Set(local.flatMap(spellingsOf));
  const others = known.map(({ name }) => name).filter((name) => !covered.has(name));
  return new Set([...addedNames(context, rules), ...local, ...others]);
}
