import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { MAX_ROUNDS } from "../../dice/limits.ts";
import { MOST_HITS } from "../../systems/coc/rules/damage.ts";
import { cthulhuDamage } from "../../systems/coc/weapons/damage.ts";
import { deltaGreenDamage } from "../../systems/delta-green/weapons/damage.ts";
import { clip } from "../../text/clip.ts";
import { weaponName } from "./describe.ts";
import { damageLabels, damageText, rangeChoices } from "./messages/damage.ts";
import { LONGEST_ECHO, LONGEST_TEXT } from "./names.ts";
import { countsOf, hasDamageShape, type Reading, readingsOf } from "./reading.ts";
import { additionsOf, weaponGameOf, weaponReads } from "./records.ts";
import { damageReply } from "./report.ts";
import { type Armoury, armouryOf, type Found, findByPart, findWeapon } from "./rules/armoury.ts";
import { LARGEST_CONSTANT } from "./rules/formula.ts";
import type { WeaponGame } from "./rules/weapon.ts";
import { unknownWeapon, weaponNames } from "./suggest.ts";

const MOST_CHOICES = 6;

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

function matchByPart({ readings, tentative }: Args, armoury: Armoury, game: WeaponGame, voice: Voice): Match[] {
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
  throw unknownWeapon(plausible.at(-1)?.name ?? "", armoury, game);
}

function runDamage(args: Args, context: Context): Outcome | undefined {
  const { voice } = context;
  if (args.bare && !context.settings.weaponDamage) return undefined;
  const game = weaponGameOf(context);
  const armoury = armouryOf(game, additionsOf(context, game));
  const whole = args.readings.flatMap((reading) => {
    const found = findWeapon(armoury, reading.name);
    return found ? [{ reading, found }] : [];
  });
  const [match, other] = whole.length > 0 || args.bare ? whole : matchByPart(args, armoury, game, voice);
  if (match === undefined) return undefined;
  const report = (game === "dg" ? deltaGreenDamage : cthulhuDamage)(context, match.found, countsOf(match.reading));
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

export const damage = defineCommand<Args>({
  words: ["dmg"],
  family: "wp",
  section: "combat",
  help: damageText.help,
  slash: [
    slashForm({
      name: "dmg",
      label: damageLabels.command,
      options: {
        weapon: {
          type: "text",
          label: damageLabels.weapon,
          required: true,
          suggest: {
            reads: weaponReads,
            list: (context: Context): Set<string> => weaponNames(context, weaponGameOf(context)),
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
    }),
  ],
  joins: true,
  bare: hasDamageShape,
  usesCard: true,
  parse: parseDamage,
  reads: (_args: Args, origin: Origin): Reads => weaponReads(origin),
  run: runDamage,
});
