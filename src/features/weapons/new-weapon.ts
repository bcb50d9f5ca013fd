import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { type SlashForm, slashForm } from "../../core/slash.ts";
import { MAX_BASE_DICE, MAX_SIDES } from "../../dice/limits.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { cautions, describe, effectOf, factsOf, foundName } from "./describe.ts";
import { weaponText } from "./messages/armoury.ts";
import { newWeaponHelp, weaponLabels } from "./messages/help.ts";
import { isNamed, LONGEST_ECHO, newName, requireShort } from "./names.ts";
import { additionsOf, saveAdditions, WORDS, weaponReads } from "./records.ts";
import { armouryOf, builtIn, findWeapon } from "./rules/armoury.ts";
import { type DamageFault, LARGEST_CONSTANT, readDamage } from "./rules/formula.ts";
import { type Weapon, type WeaponGame, weaponKey } from "./rules/weapon.ts";

const LONGEST_DAMAGE = 100;
const MOST_PIERCING = 100;

const YES = ["true", "ture", "是", "yes", "y", "t", "1", "有", "贯穿", "可贯穿"];
const NO = ["false", "flase", "否", "no", "n", "f", "0", "无", "不", "不是", "不贯穿"];
const NO_DAMAGE = ["", "0", "-", "无", "none"];

/** Cut at commas, or at spaces if there is no comma. */
function fieldsOf({ text, folded }: Input): string[] {
  requireShort(text);
  const fields = text.replace(/[,，、\s]+$/, "").split(folded.includes(",") ? /[,，、]/ : /\s+/);
  return fields.map(singleSpaced);
}

function readYesOrNo(typed: string): boolean {
  const word = fold(typed).replace(/\.$/, "");
  if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
  throw refusal(weaponText.notYesOrNo, { typed: clip(typed, LONGEST_ECHO) });
}

function explainFault(fault: DamageFault): Phrase {
  const { faults } = weaponText;
  if (fault === "dice") return phrase(faults.dice, { mostDice: MAX_BASE_DICE, mostSides: MAX_SIDES });
  return fault === "tooLarge" ? phrase(faults.tooLarge, { largest: LARGEST_CONSTANT }) : phrase(faults[fault]);
}

function checkedDamage(typed: string, game: WeaponGame): string {
  if (typed.length > LONGEST_DAMAGE) throw refusal(weaponText.damageTooLong, { most: LONGEST_DAMAGE });
  const damage = readDamage(typed);
  if (typeof damage === "string") throw refusal(weaponText.badDamage, { typed, fault: explainFault(damage) });
  if (game === "dg" && damage.formulas.length > 1)
    throw refusal(weaponText.badDamage, { typed, fault: phrase(weaponText.noRanges) });
  return typed;
}

function wholeNumber(typed: string): number {
  return Number(/^(\d+)\s*%?$/.exec(fold(typed))?.[1]);
}

function parseCthulhu(input: Input): Weapon {
  const [name = "", damage, impales, ...extra] = fieldsOf(input);
  if (!damage || !impales || extra.length > 0) throw refusal(weaponText.newUsage.coc);
  return { name: newName(name), damage: checkedDamage(damage, "coc"), impales: readYesOrNo(impales) };
}

function parseDeltaGreen(input: Input): Weapon {
  const [name = "", damage = "", flag, typedRating = "0", typedPiercing = "0", ...extra] = fieldsOf(input);
  if (!flag || extra.length > 0) throw refusal(weaponText.newUsage.dg);
  const lethal = readYesOrNo(flag);
  const rating = wholeNumber(typedRating);
  const piercing = wholeNumber(typedPiercing);
  if (!(rating >= (lethal ? 1 : 0) && rating <= 100)) throw refusal(weaponText.badRating);
  if (!(piercing <= MOST_PIERCING)) throw refusal(weaponText.badPiercing, { most: MOST_PIERCING });
  return {
    name: newName(name),
    damage: lethal && NO_DAMAGE.includes(fold(damage)) ? "" : checkedDamage(damage, "dg"),
    lethality: lethal ? rating : undefined,
    piercing,
  };
}

function addWeapon(context: Context, game: WeaponGame, weapon: Weapon): Outcome {
  const { voice } = context;
  const { name } = weapon;
  const additions = additionsOf(context, game);
  const named = isNamed(name);
  const wasAlias = additions.aliases.some(named);
  const before = wasAlias || additions.weapons.some(named) ? findWeapon(armouryOf(game, additions), name) : undefined;
  const was = before && (wasAlias ? foundName(before, voice) : factsOf(before.weapon, game, voice));
  const news = was
    ? voice.say(weaponText.changed, { name, before: was, after: factsOf(weapon, game, voice) })
    : voice.say(weaponText.added, {
        game: voice.say(weaponText.games[game]),
        entry: describe({ weapon, target: name }, game, voice),
      });
  const note = effectOf(weapon, voice);
  const notes = [
    ...(note === "" ? [] : [voice.say(weaponText.onlyText, { note })]),
    ...cautions(context, game, name, !before && builtIn(game).has(weaponKey(name))),
  ];
  const weapons = [...additions.weapons.filter((each) => !named(each)), weapon];
  const aliases = additions.aliases.filter((each) => !named(each));
  return {
    reply: [news, ...notes].join("\n"),
    changes: [saveAdditions(context, game, { weapons, aliases })],
  };
}

const NAME_AND_DAMAGE = {
  name: { type: "text", label: weaponLabels.name, required: true },
  damage: { type: "text", label: weaponLabels.damage, required: true },
} as const;

const SLASH_FORMS: Readonly<Record<WeaponGame, SlashForm>> = {
  coc: slashForm({
    name: "wpnew",
    label: weaponLabels.create.coc,
    options: { ...NAME_AND_DAMAGE, impales: { type: "flag", label: weaponLabels.impales, required: true } },
    toText: ({ name, damage, impales }): string => `.wpnew ${name},${damage},${impales}`,
  }),
  dg: slashForm({
    name: "wpdgnew",
    label: weaponLabels.create.dg,
    options: {
      ...NAME_AND_DAMAGE,
      lethality: { type: "integer", label: weaponLabels.lethality, min: 1, max: 100 },
      piercing: { type: "integer", label: weaponLabels.piercing, min: 0, max: MOST_PIERCING },
    },
    toText: ({ name, damage, lethality = 0, piercing = 0 }): string =>
      `.wpdgnew ${name},${damage},${lethality > 0},${lethality},${piercing}`,
  }),
};

/** `.wpnew` or `.wpdgnew`. */
export function newWeaponCommand(game: WeaponGame): Command {
  return defineCommand<Weapon>({
    words: [`${WORDS[game]}new`],
    family: "wp",
    section: "combat",
    help: newWeaponHelp[game],
    slash: [SLASH_FORMS[game]],
    joins: true,
    parse: game === "coc" ? parseCthulhu : parseDeltaGreen,
    reads: (_weapon: Weapon, origin: Origin): Reads => weaponReads(origin),
    run: (weapon: Weapon, context: Context): Outcome => addWeapon(context, game, weapon),
  });
}
