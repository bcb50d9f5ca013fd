import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { MAX_BASE_DICE, MAX_SIDES } from "../../dice/limits.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { describe, factsOf, foundName, hidesBuiltIn, notPlayed } from "./describe.ts";
import { weaponLabels, weaponText } from "./messages/armoury.ts";
import { isNamed, LONGEST_ECHO, requireShort } from "./names.ts";
import { additionsOf, saveAdditions, weaponReads } from "./records.ts";
import { armouryOf, damageOf, findWeapon } from "./rules/armoury.ts";
import { type Damage, type DamageFault, LARGEST_CONSTANT, readDamage } from "./rules/formula.ts";
import type { Weapon } from "./rules/weapon.ts";
import { rulesInForce, type WeaponRules } from "./weapon-rules.ts";

const LONGEST_DAMAGE = 100;

const YES = ["true", "ture", "是", "yes", "y", "t", "1", "有", "贯穿", "可贯穿"];
const NO = ["false", "flase", "否", "no", "n", "f", "0", "无", "不", "不是", "不贯穿"];

/** The fields are cut at commas, or at spaces if there is no comma. */
function fieldsOf({ text, folded }: Input): string[] {
  requireShort(text);
  const fields = text.replace(/(?<![,，、\s])[,，、\s]+$/, "").split(folded.includes(",") ? /[,，、]/ : /\s+/);
  return fields.map(singleSpaced);
}

export function readYesOrNo(typed: string): boolean {
  const word = fold(typed).replace(/\.$/, "");
  if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
  throw refusal(weaponText.notYesOrNo, { typed: clip(typed, LONGEST_ECHO) });
}

function explainFault(fault: DamageFault): Phrase {
  const { faults } = weaponText;
  if (fault === "dice") return phrase(faults.dice, { mostDice: MAX_BASE_DICE, mostSides: MAX_SIDES });
  return fault === "tooLarge" ? phrase(faults.tooLarge, { largest: LARGEST_CONSTANT }) : phrase(faults[fault]);
}

/** Refuses a damage field that cannot be rolled. */
export function requireDamage(typed: string): Damage {
  if (typed.length > LONGEST_DAMAGE) throw refusal(weaponText.damageTooLong, { most: LONGEST_DAMAGE });
  const damage = readDamage(typed);
  if (typeof damage === "string") throw refusal(weaponText.badDamage, { typed, fault: explainFault(damage) });
  return damage;
}

function addWeapon(context: Context, rules: WeaponRules, played: WeaponRules | undefined, weapon: Weapon): Outcome {
  const { voice } = context;
  const { name } = weapon;
  const additions = additionsOf(context, rules);
  const named = isNamed(name);
  const wasAlias = additions.aliases.some(named);
  const before =
    wasAlias || additions.weapons.some(named) ? findWeapon(armouryOf(rules.table, additions), name) : undefined;
  const was = before && (wasAlias ? foundName(before, voice) : factsOf(before.weapon, rules, voice));
  const news = was
    ? voice.say(weaponText.changed, { name, before: was, after: factsOf(weapon, rules, voice) })
    : voice.say(weaponText.added, {
        game: phrase(rules.title),
        entry: describe({ weapon, target: name }, rules, voice),
      });
  const note = damageOf(weapon)?.note ?? "";
  const notes = [
    ...(note === "" ? [] : [voice.say(weaponText.onlyText, { note })]),
    ...(before ? [] : hidesBuiltIn(name, rules, voice)),
    ...notPlayed(rules, played, voice),
  ];
  const weapons = [...additions.weapons.filter((each) => !named(each)), weapon];
  const aliases = additions.aliases.filter((each) => !named(each));
  return {
    reply: [news, ...notes].join("\n"),
    changes: [saveAdditions(context, rules, { weapons, aliases })],
  };
}

/** The options that every game's slash command for a new weapon starts with. */
export const NAME_AND_DAMAGE = {
  name: { type: "text", label: weaponLabels.name, required: true },
  damage: { type: "text", label: weaponLabels.damage, required: true },
} as const;

/** The command that adds a weapon to one game's. `all` holds every game's rules. */
export function newWeaponCommand(rules: WeaponRules, all: readonly WeaponRules[]): Command {
  return defineCommand<Weapon>({
    words: [`${rules.word}new`],
    minor: true,
    suits: ({ settings }: Context): boolean => settings.system.id === rules.id,
    family: "wp",
    section: COMBAT,
    help: rules.newWeapon.help,
    slash: [rules.newWeapon.slash],
    joins: true,
    parse: (input: Input): Weapon => rules.newWeapon.read(fieldsOf(input)),
    reads: (_weapon: Weapon, origin: Origin): Reads => weaponReads(origin, [rules]),
    run: (weapon: Weapon, context: Context): Outcome => addWeapon(context, rules, rulesInForce(all, context), weapon),
  });
}
