import type { Context } from "../../core/context.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { describe, foundName } from "./describe.ts";
import { weaponText } from "./messages/armoury.ts";
import { LONGEST_ECHO } from "./names.ts";
import { additionsOf, WORDS } from "./records.ts";
import { armouryOf, findWeapon, WEAPON_TABLES } from "./rules/armoury.ts";
import { type WeaponGame, weaponKey } from "./rules/weapon.ts";

const PAGE = 12;
const LONGEST_LINE = 80;

export function groupNames({ voice }: Context, game: WeaponGame): string[] {
  return [...WEAPON_TABLES[game].keys()].map((group) => voice.say(weaponText.groups[group]));
}

function groupsLine(context: Context, game: WeaponGame): string {
  const groups = groupNames(context, game);
  return context.voice.say(weaponText.builtIn, { word: WORDS[game], groups, firstGroup: groups[0] ?? "" });
}

function builtInGroup({ voice }: Context, game: WeaponGame, typed: string): string[] | undefined {
  const key = weaponKey(typed);
  for (const [group, weapons] of WEAPON_TABLES[game]) {
    if (!LOCALES.some((each) => key !== "" && weaponKey(voiceOf(each).say(weaponText.groups[group])).startsWith(key)))
      continue;
    const lines = weapons.map((weapon) => describe({ weapon, target: weapon.name }, game, voice));
    return [
      voice.say(weaponText.group, {
        game: voice.say(weaponText.games[game]),
        group: voice.say(weaponText.groups[group]),
      }),
      ...lines,
    ];
  }
  return undefined;
}

function addedLines(context: Context, game: WeaponGame): string[] {
  const additions = additionsOf(context, game);
  const armoury = armouryOf(game, additions);
  const aliases = additions.aliases.map(({ name, target }) => {
    const found = findWeapon(armoury, name);
    return `${name} = ${found ? foundName(found, context.voice) : target}`;
  });
  const weapons = additions.weapons.map((weapon) => describe({ weapon, target: weapon.name }, game, context.voice));
  return [...weapons, ...aliases].map((line) => clip(line, LONGEST_LINE));
}

function addedPage(context: Context, game: WeaponGame, page: number): string[] | undefined {
  const lines = addedLines(context, game);
  const pages = Math.max(1, Math.ceil(lines.length / PAGE));
  if (page < 1 || page > pages) return undefined;
  return [
    lines.length === 0
      ? context.voice.say(weaponText.noneAdded, { game: context.voice.say(weaponText.games[game]), word: WORDS[game] })
      : context.voice.say(weaponText.own, { game: context.voice.say(weaponText.games[game]), page, pages }),
    ...lines.slice((page - 1) * PAGE, page * PAGE),
    ...(page < pages ? [context.voice.say(weaponText.nextPage, { word: WORDS[game], page: page + 1 })] : []),
    groupsLine(context, game),
  ];
}

/** A page of what the channel has added, or one group of the built-in table. The whole would not fit a phone. */
export function listWeapons(context: Context, game: WeaponGame, typed: string): string {
  const page = fold(typed) || "1";
  const lines = /^\d+$/.test(page) ? addedPage(context, game, Number(page)) : builtInGroup(context, game, typed);
  if (lines !== undefined) return lines.join("\n");
  throw new Refusal(
    (voice) =>
      `${voice.say(weaponText.noSuchList, { typed: clip(typed, LONGEST_ECHO) })}\n${groupsLine(context, game)}`,
  );
}
