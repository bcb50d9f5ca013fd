import type { Context } from "../../core/context.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { refusal } from "../../core/refusal.ts";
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

export function groupNames({ locale }: Context, game: WeaponGame): string[] {
  return [...WEAPON_TABLES[game].keys()].map((group) => weaponText[locale].groups[group]);
}

function builtInGroup({ locale }: Context, game: WeaponGame, typed: string): string[] | undefined {
  const say = weaponText[locale];
  const key = weaponKey(typed);
  for (const [group, weapons] of WEAPON_TABLES[game]) {
    if (!LOCALES.some((each) => key !== "" && weaponKey(weaponText[each].groups[group]).startsWith(key))) continue;
    const lines = weapons.map((weapon) => describe({ weapon, target: weapon.name }, game, locale));
    return [say.group(say.games[game], say.groups[group]), ...lines];
  }
  return undefined;
}

function addedLines(context: Context, game: WeaponGame): string[] {
  const additions = additionsOf(context, game);
  const armoury = armouryOf(game, additions);
  const aliases = additions.aliases.map(({ name, target }) => {
    const found = findWeapon(armoury, name);
    return `${name} = ${found ? foundName(found, context.locale) : target}`;
  });
  const weapons = additions.weapons.map((weapon) => describe({ weapon, target: weapon.name }, game, context.locale));
  return [...weapons, ...aliases].map((line) => clip(line, LONGEST_LINE));
}

function addedPage(context: Context, game: WeaponGame, page: number): string[] | undefined {
  const say = weaponText[context.locale];
  const lines = addedLines(context, game);
  const pages = Math.max(1, Math.ceil(lines.length / PAGE));
  if (page < 1 || page > pages) return undefined;
  return [
    lines.length === 0 ? say.noneAdded(say.games[game], WORDS[game]) : say.own(say.games[game], page, pages),
    ...lines.slice((page - 1) * PAGE, page * PAGE),
    ...(page < pages ? [say.nextPage(WORDS[game], page + 1)] : []),
    say.builtIn(WORDS[game], groupNames(context, game)),
  ];
}

/** A page of what the channel has added, or one group of the built-in table. The whole would not fit a phone. */
export function listWeapons(context: Context, game: WeaponGame, typed: string): string {
  const page = fold(typed) || "1";
  const lines = /^\d+$/.test(page) ? addedPage(context, game, Number(page)) : builtInGroup(context, game, typed);
  if (lines !== undefined) return lines.join("\n");
  const groups = groupNames(context, game);
  throw refusal(
    weaponText,
    (say) => `${say.noSuchList(clip(typed, LONGEST_ECHO))}\n${say.builtIn(WORDS[game], groups)}`,
  );
}
