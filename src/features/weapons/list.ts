import type { Context } from "../../core/context.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { phrase, type Voice, voiceOf } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { describe, foundName } from "./describe.ts";
import { weaponText } from "./messages/armoury.ts";
import { LONGEST_ECHO } from "./names.ts";
import { additionsOf } from "./records.ts";
import { armouryOf, findWeapon } from "./rules/armoury.ts";
import { weaponKey } from "./rules/weapon.ts";
import type { WeaponRules } from "./weapon-rules.ts";

const PAGE = 12;
const LONGEST_LINE = 80;

export function groupNames({ table }: WeaponRules, voice: Voice): string[] {
  return table.map(({ name }) => voice.say(name));
}

function groupsLine(rules: WeaponRules, voice: Voice): string {
  const groups = groupNames(rules, voice);
  return voice.say(weaponText.builtIn, { word: rules.word, groups, firstGroup: groups[0] ?? "" });
}

/** A group is found by the start of its name in any language, or of what this channel calls it. */
function builtInGroup({ voice }: Context, rules: WeaponRules, typed: string): string[] | undefined {
  const key = weaponKey(typed);
  const voices = [voice, ...LOCALES.map((locale) => voiceOf(locale))];
  const group = rules.table.find(({ name }) => voices.some((each) => weaponKey(each.say(name)).startsWith(key)));
  if (key === "" || group === undefined) return undefined;
  return [
    voice.say(weaponText.group, { game: phrase(rules.title), group: voice.say(group.name) }),
    ...group.weapons.map((weapon) => describe({ weapon, target: weapon.name }, rules, voice)),
  ];
}

function addedLines(context: Context, rules: WeaponRules): string[] {
  const additions = additionsOf(context, rules);
  const armoury = armouryOf(rules.table, additions);
  const aliases = additions.aliases.map(({ name, target }) => {
    const found = findWeapon(armoury, name);
    return `${name} = ${found ? foundName(found, context.voice) : target}`;
  });
  const weapons = additions.weapons.map((weapon) => describe({ weapon, target: weapon.name }, rules, context.voice));
  return [...weapons, ...aliases].map((line) => clip(line, LONGEST_LINE));
}

function addedPage(context: Context, rules: WeaponRules, page: number): string[] | undefined {
  const { voice } = context;
  const lines = addedLines(context, rules);
  const pages = Math.max(1, Math.ceil(lines.length / PAGE));
  if (page < 1 || page > pages) return undefined;
  return [
    lines.length === 0
      ? voice.say(weaponText.noneAdded, { game: phrase(rules.title), word: rules.word })
      : voice.say(weaponText.own, { game: phrase(rules.title), page, pages }),
    ...lines.slice((page - 1) * PAGE, page * PAGE),
    ...(page < pages ? [voice.say(weaponText.nextPage, { word: rules.word, page: page + 1 })] : []),
    groupsLine(rules, voice),
  ];
}

/** A page of what the channel has added, or one group of the built-in table. The whole would not fit a phone. */
export function listWeapons(context: Context, rules: WeaponRules, typed: string): string {
  const page = fold(typed) || "1";
  const lines = /^\d+$/.test(page) ? addedPage(context, rules, Number(page)) : builtInGroup(context, rules, typed);
  if (lines !== undefined) return lines.join("\n");
  const asked = { typed: clip(typed, LONGEST_ECHO) };
  throw new Refusal((voice) => `${voice.say(weaponText.noSuchList, asked)}\n${groupsLine(rules, voice)}`);
}
