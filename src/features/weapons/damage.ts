import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { spellMentions } from "../../core/mention.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { splitAtReason } from "../../core/phrases/reason.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { COMBAT } from "../../core/section.ts";
import { switchSetting } from "../../core/settings/setting.ts";
import { type SlashForm, slashForm, spaced } from "../../core/slash.ts";
import { MAX_ROUNDS } from "../../dice/limits.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import {
  namesTargets,
  requireMay,
  requireTargets,
  type TypedTargets,
  takeNamedTargets,
  takeTargetOption,
  targetOption,
} from "../fight/index.ts";
import { type Combatant, trackerReads } from "../tracker/index.ts";
import { weaponName } from "./describe.ts";
import { damageLabels, damageText, rangeChoices } from "./messages/damage.ts";
import { LONGEST_ECHO, LONGEST_TEXT } from "./names.ts";
import { dealTo, isPlainDamage, isSavedRoll, ownWeapon, plainDamage } from "./on-targets.ts";
import { countsOf, hasDamageShape, type Reading, readingsOf } from "./reading.ts";
import { additionsOf, weaponReads } from "./records.ts";
import { damageReply } from "./report.ts";
import { type Armoury, armouryOf, type Found, findByPart, findWeapon } from "./rules/armoury.ts";
import { LARGEST_CONSTANT } from "./rules/formula.ts";
import { MOST_HITS } from "./rules/hit.ts";
import { unknownWeapon, weaponNames } from "./suggest.ts";
import { rulesInForce, type WeaponRules } from "./weapon-rules.ts";

const MOST_CHOICES = 6;
const MENTION = /[\ufdd0-\ufdef]/;

export const bareDamageSetting = switchSetting({
  key: "weapon_damage",
  meaning: damageText.settings.bare,
  initial: "on",
});

interface Args {
  readonly readings: readonly Reading[];
  readonly bare: boolean;
  readonly tentative: boolean;
  /** What was typed, without the targets or the empty counts that a slash command spells. */
  readonly text: string;
  readonly targets: TypedTargets | undefined;
}

interface Match {
  readonly reading: Reading;
  readonly found: Found;
}

function readDamage(text: string): Pick<Args, "readings" | "text"> {
  const readings = readingsOf(clip(text, LONGEST_TEXT)).filter(({ name }) => name !== "");
  if (readings.length === 0) throw refusal(damageText.usage);
  return { readings, text: text.replace(/^# !/, "") };
}

function parseDamage({ word, text: typed, tentative, mentions }: Input): Args {
  // A mention can only be a target, so it needs no `-t`.
  const firstMention = word === "" || namesTargets(fold(typed)) ? -1 : splitAtReason(typed).command.search(MENTION);
  const aimed = firstMention > 0 ? `${typed.slice(0, firstMention)} -t ${typed.slice(firstMention)}` : typed;
  const { rest, targets } = takeTargetOption(aimed, mentions);
  return { ...readDamage(spellMentions(rest, mentions)), bare: word === "", tentative, targets };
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

/** In a fight, a roll saved on the card comes before the table's weapon of that name. */
function wholeMatches({ readings, targets, text }: Args, armoury: Armoury, context: Context): Match[] {
  const inFight = (targets ?? context.actor) !== undefined;
  return readings.flatMap((reading) => {
    const own = inFight ? ownWeapon(context, armoury, reading.name) : undefined;
    if (own === undefined && inFight && isSavedRoll(context, text)) return [];
    const found = own ?? findWeapon(armoury, reading.name);
    return found ? [{ reading, found }] : [];
  });
}

function targetsOf({ targets }: Args, context: Context): Combatant[] {
  const found = targets === undefined ? [] : requireTargets(context, targets);
  requireMay(context, "harm", found);
  return found;
}

function runDamage(args: Args, context: Context, rules: WeaponRules | undefined): Outcome | undefined {
  const { voice } = context;
  if (args.bare && !context.settings.get(bareDamageSetting)) return undefined;
  const armoury = rules && armouryOf(rules.table, additionsOf(context, rules));
  const whole = armoury ? wholeMatches(args, armoury, context) : [];
  if (whole.length === 0 && args.targets === undefined && !args.bare && !args.tentative) {
    const { rest, targets } = takeNamedTargets(context, args.text);
    if (targets !== undefined) return runDamage({ ...args, ...readDamage(rest), targets }, context, rules);
  }
  const inFight = (args.targets ?? context.actor) !== undefined && !args.bare && !args.tentative;
  if (inFight && whole.length === 0 && isPlainDamage(context, args.text)) {
    return plainDamage(context, args.text, targetsOf(args, context));
  }
  if (rules === undefined || armoury === undefined) {
    if (args.bare || args.tentative) return undefined;
    throw refusal(damageText.noTable);
  }
  const [match, other] = whole.length > 0 || args.bare ? whole : matchByPart(args, armoury, rules, voice);
  if (match === undefined) return undefined;
  const [counts, targets] = [countsOf(match.reading), targetsOf(args, context)];
  const report = rules.rollDamage(context, match.found, counts);
  const reply = damageReply(context, match.found.weapon, report);
  // Armour that is typed has come off already, and takes the place of the target's own.
  const hasArmour = match.reading.letters.some(({ letter }) => letter === "a");
  const blows = report.blows.map((blow) => (hasArmour ? { ...blow, piercing: Number.POSITIVE_INFINITY } : blow));
  if (other === undefined) return dealTo(context, reply, blows, targets);
  const { head, name } = other.reading;
  const typed = spaced(!args.bare && ".dmg", `${head}!${name}`);
  const warning = voice.say(damageText.twoReadings, { typed, other: weaponName(other.found.weapon, voice) });
  return dealTo(context, withWarnings(reply, warning), blows, targets);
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
      target: targetOption,
    },
    toText({ weapon, uses, extreme, volley, armour, range, lethality, target }): string {
      const letters = counted(extreme, "i") + counted(volley, "v") + counted(armour, "a");
      return spaced(
        ".dmg",
        `${uses ?? ""}${lethality ? "d" : ""}#${letters}`,
        `!${weapon}`,
        range,
        target && `-t ${target}`,
      );
    },
  });
}

/** It loads every game's additions, since which is in force is not known until the settings and the card are read. */
export function damageCommand(all: readonly WeaponRules[]): Command {
  return defineCommand<Args>({
    words: ["dmg"],
    suits: ({ settings }: Context): boolean => all.some(({ id }) => id === settings.system.id),
    family: "wp",
    section: COMBAT,
    help: damageText.help,
    slash: [damageForm(all)],
    joins: true,
    bare: hasDamageShape,
    usesCard: true,
    takesMentions: true,
    forNonPlayers: true,
    parse: parseDamage,
    reads: ({ targets }: Args, origin: Origin): Reads => ({
      slots: [weaponReads(origin, all), targets ? trackerReads(origin) : {}].flatMap(({ slots = [] }) => slots),
    }),
    run: (args: Args, context: Context): Outcome | undefined => runDamage(args, context, rulesInForce(all, context)),
  });
}
