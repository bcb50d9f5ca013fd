import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { weaponText } from "./messages/armoury.ts";
import { WORDS, weaponGameOf } from "./records.ts";
import { damageOf, type Found } from "./rules/armoury.ts";
import type { Formula, Term } from "./rules/formula.ts";
import type { Weapon, WeaponGame } from "./rules/weapon.ts";

export function weaponName(weapon: Weapon, voice: Voice): string {
  return voice.source === "en" ? (weapon.english ?? weapon.name) : weapon.name;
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

/** What a hit does besides damage. Empty for most weapons. */
export function effectOf(weapon: Weapon, voice: Voice): string {
  return weapon.effect ? voice.say(weaponText.effects[weapon.effect]) : (damageOf(weapon)?.note ?? "");
}

function piercingOf({ piercing }: Weapon, voice: Voice): string {
  if (piercing === "gun") return voice.say(weaponText.gunPiercing);
  return piercing ? voice.say(weaponText.piercing, { points: piercing }) : "";
}

export function joinFacts(facts: readonly string[], voice: Voice): string {
  return facts.join(voice.say(weaponText.betweenFacts));
}

/** All that is known of the weapon but its name. */
export function factsOf(weapon: Weapon, game: WeaponGame, voice: Voice): string {
  const { impales, lethality, burst, rounds, radius } = weapon;
  const facts = [
    damageOf(weapon)
      ?.formulas.map((formula) => spellFormula(formula, voice))
      .join("/"),
    effectOf(weapon, voice),
    game === "coc" && (impales ? voice.say(weaponText.impales) : voice.say(weaponText.blunt)),
    lethality &&
      (burst
        ? voice.say(weaponText.burstLethality, { rating: lethality })
        : voice.say(weaponText.lethality, { rating: lethality })),
    piercingOf(weapon, voice),
    rounds && voice.say(weaponText.rounds, { count: rounds }),
    radius && voice.say(weaponText.radius, { metres: radius }),
  ];
  return joinFacts(
    facts.filter((fact): fact is string => typeof fact === "string" && fact !== ""),
    voice,
  );
}

export function describe(found: Found, game: WeaponGame, voice: Voice): string {
  return voice.say(weaponText.entry, { name: foundName(found, voice), facts: factsOf(found.weapon, game, voice) });
}

/** What to say after a name is added: that it hides a built-in weapon, or is not for the game being played. */
export function cautions(context: Context, game: WeaponGame, name: string, hides: boolean): string[] {
  const played = weaponGameOf(context);
  return [
    ...(hides ? [context.voice.say(weaponText.shadows, { word: WORDS[game], name })] : []),
    ...(played === game
      ? []
      : [
          context.voice.say(weaponText.otherGame, {
            game: context.voice.say(weaponText.games[played]),
            word: WORDS[played],
          }),
        ]),
  ];
}
