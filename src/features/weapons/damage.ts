import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { COMBAT } from "../../core/section.ts";
import { switchSetting } from "../../core/settings/setting.ts";
import { type SlashForm, slashForm, spaced } from "../../core/slash.ts";
import { MAX_ROUNDS } from "../../dice/limits.ts";
import { clip } from "../../text/clip.ts";
import { weaponName } from "./describe.ts";
import { damageLabels, damageText, rangeChoices } from "./messages/damage.ts";
import { LONGEST_ECHO, LONGEST_TEXT } from "./names.ts";
import { countsOf, hasDamageShape, type Reading, readingsOf } from "./reading.ts";
import { additionsOf, weaponReads } from "./records.ts";
import { damageReply } from "./report.ts";
import { type Armoury, armouryOf, type Found, findByPart, findWeapon } from "./rules/armoury.ts";
import { LARGEST_CONSTANT } from "./rules/formula.ts";
import { MOST_HITS } from "./rules/hit.ts";
import { unknownWeapon, weaponNames } from "./suggest.ts";
import { rulesInForce, type WeaponRules } from "./weapon-rules.ts";

const MOST_CHOICES = 6;

export const bareDamageSetting = switchSetting({
  key: "weapon_damage",
  meaning: damageText.settings.bare,
  initial: "on",
});

interface Args {
  readonly readings: readonly Reading[];
  readonly bare: boolean;
  readonly tentative: boolean;
}

interface Match {
  readonly reading: Reading;
  readonly found: Found;
}

function parseDamage({ word, text, tentative }: Input): Args {
  const readings = readingsOf(clip(text, LONGEST_TEXT)).filter(({ name }) => name !== "");
  if (readings.length === 0) throw refusal(damageText.usage);
  return { readings, bare: word === "", tentative };
}

function matchByPart({ readings, tentative }: Args, armoury: Armoury, rules: WeaponRules, voice: Voice): Match[] {
  // The `a` of `axe` is taken for armour only where what is left is a weapon's whole name.
  const plausible = readings.filter(({ cutsAWord }) => !cutsAWord);
  for (const reading of plausible) {
    const founds = findByPart(armoury, reading.name);
    if (founds.length === 1) return founds.map((found) => ({ reading, found }));
    if (founds.length === 0 || tentative) continue;
    const names = founds.slice(0, MOST_CHOICES).map(({ weapon }) => weaponName(weapon, voice));
    throw refusal(damageText.several, {
      typed: clip(reading.name, LONGEST_ECHO),
      names,
      more: founds.length > names.length,
    });
  }
  if (tentative) return [];
  throw unknownWeapon(plausible.at(-1)?.name ?? "", armoury, rules);
}

function runDamage(args: Args, context: Context, rules: WeaponRules | undefined): Outcome | undefined {
  const { voice } = context;
  if (args.bare && !context.settings.get(bareDamageSetting)) return undefined;
  if (rules === undefined) {
    if (args.bare || args.tentative) return undefined;
    throw refusal(damageText.noTable);
  }
  const armoury = armouryOf(rules.table, additionsOf(context, rules));
  const whole = args.readings.flatMap((reading) => {
    const found = findWeapon(armoury, reading.name);
    return found ? [{ reading, found }] : [];
  });
  const [match, other] = whole.length > 0 || args.bare ? whole : matchByPart(args, armoury, rules, voice);
  if (match === undefined) return undefined;
  const report = rules.rollDamage(context, match.found, countsOf(match.reading));
  const reply = damageReply(context, match.found.weapon, report);
  if (other === undefined) return { reply };
  const { head, name } = other.reading;
  const typed = spaced(!args.bare && ".dmg", `${head}!${name}`);
  return {
    reply: withWarnings(
      reply,
      voice.say(damageText.twoReadings, { typed, other: weaponName(other.found.weapon, voice) }),
    ),
  };
}

function counted(number: number | undefined, letter: string): string {
  return number === undefined ? "" : `${number}${letter}`;
}

function damageForm(all: readonly WeaponRules[]): SlashForm {
  return slashForm({
    name: "dmg",
    label: damageLabels.command,
    options: {
      weapon: {
        type: "text",
        label: damageLabels.weapon,
        required: true,
        suggest: {
          reads: (origin: Origin): Reads => weaponReads(origin, all),
          list(context: Context): Iterable<string> {
            const rules = rulesInForce(all, context);
            return rules === undefined ? [] : weaponNames(context, rules);
          },
        },
      },
      uses: { type: "integer", label: damageLabels.uses, min: 1, max: MAX_ROUNDS },
      extreme: { type: "integer", label: damageLabels.extreme, min: 0, max: MAX_ROUNDS },
      volley: { type: "integer", label: damageLabels.volley, min: 1, max: MOST_HITS },
      armour: { type: "integer", label: damageLabels.armour, min: 0, max: LARGEST_CONSTANT },
      range: { type: "choice", label: damageLabels.range, choices: rangeChoices },
      lethality: { type: "flag", label: damageLabels.lethality },
    },
    toText({ weapon, uses, extreme, volley, armour, range, lethality }): string {
      const letters = counted(extreme, "i") + counted(volley, "v") + counted(armour, "a");
      return spaced(".dmg", `${uses ?? ""}${lethality ? "d" : ""}#${letters}`, `!${weapon}`, range);
    },
  });
}

/** It loads every game's additions, since which is in force is not known until the settings and the card are read. */
export function damageCommand(all: readonly WeaponRules[]): Command {
  return defineCommand<Args>({
    words: ["dmg"],
    family: "wp",
    section: COMBAT,
    help: damageText.help,
    slash: [damageForm(all)],
    joins: true,
    bare: hasDamageShape,
    usesCard: true,
    parse: parseDamage,
    reads: (_args: Args, origin: Origin): Reads => weaponReads(origin, all),
    run: (args: Args, context: Context): Outcome | undefined => runDamage(args, context, rulesInForce(all, context)),
  });
}
