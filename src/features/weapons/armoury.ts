import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { cautions, describe, foundName } from "./describe.ts";
import { groupNames, listWeapons } from "./list.ts";
import { weaponText } from "./messages/armoury.ts";
import { armouryHelp, weaponLabels } from "./messages/help.ts";
import { isNamed, newName, requireShort } from "./names.ts";
import { additionsOf, saveAdditions, WORDS, weaponReads } from "./records.ts";
import { type Additions, armouryOf, builtIn, type Found, findWeapon, hasRanges } from "./rules/armoury.ts";
import { type WeaponGame, weaponKey } from "./rules/weapon.ts";
import { addedNames, unknownWeapon, weaponNames } from "./suggest.ts";

type Args =
  | { readonly action: "alias"; readonly name: string; readonly target: string }
  | { readonly action: "list" | "show" | "del"; readonly name: string };

const SUBCOMMANDS = {
  list: ["list", "ls", "列表"],
  show: ["show", "查看"],
  del: ["del", "delete", "rm", "删除"],
};

function parseArmoury({ word, text, folded, tentative }: Input): Args | undefined {
  requireShort(text);
  const equals = folded.indexOf("=");
  if (equals >= 0) {
    const target = text.slice(equals + 1).trim();
    if (equals === 0 || target === "") throw refusal(weaponText.aliasUsage, { word });
    return { action: "alias", name: newName(text.slice(0, equals)), target };
  }
  const found = findSubcommand(text, SUBCOMMANDS);
  if (found === undefined) return tentative ? undefined : { action: text === "" ? "list" : "show", name: text };
  if (found.name !== "list" && found.rest === "") {
    throw refusal(weaponText.needsName, { typed: `.${word} ${found.name}` });
  }
  return { action: found.name, name: found.rest };
}

function requireWeapon(additions: Additions, game: WeaponGame, typed: string): Found {
  const armoury = armouryOf(game, additions);
  const found = findWeapon(armoury, typed);
  if (found === undefined) throw unknownWeapon(typed, armoury, game);
  return found;
}

function setAlias(context: Context, game: WeaponGame, name: string, typed: string): Outcome {
  const { voice } = context;
  const additions = additionsOf(context, game);
  const named = isNamed(name);
  const found = requireWeapon(additions, game, typed);
  if (named({ name: found.target }) && found.range === undefined) throw refusal(weaponText.selfAlias, { name });
  if (additions.weapons.some(named)) throw refusal(weaponText.nameTaken, { name, word: WORDS[game] });
  const before = additions.aliases.some(named) ? requireWeapon(additions, game, name) : undefined;
  const alias = { name, target: found.target, range: found.range };
  const aliases = [...additions.aliases.filter((each) => !named(each)), alias];
  const entry = describe(found, game, voice);
  const news = before
    ? voice.say(weaponText.changed, { name, before: foundName(before, voice), after: entry })
    : voice.say(weaponText.aliased, { name, entry });
  return {
    reply: [news, ...cautions(context, game, name, !before && builtIn(game).has(weaponKey(name)))].join("\n"),
    changes: [saveAdditions(context, game, { ...additions, aliases })],
  };
}

function show(context: Context, game: WeaponGame, typed: string): string {
  const additions = additionsOf(context, game);
  const found = requireWeapon(additions, game, typed);
  const alias = additions.aliases.find(isNamed(typed));
  const line = (alias ? `${alias.name} = ` : "") + describe(found, game, context.voice);
  return hasRanges(found.weapon) ? `${line}\n${context.voice.say(weaponText.rangeHint)}` : line;
}

function remove(context: Context, game: WeaponGame, typed: string): Outcome {
  const additions = additionsOf(context, game);
  const named = isNamed(typed);
  const gone = [...additions.weapons, ...additions.aliases].find(named);
  const isBuiltIn = builtIn(game).has(weaponKey(typed));
  if (gone === undefined) {
    if (isBuiltIn) throw refusal(weaponText.builtInStays, { name: typed });
    throw unknownWeapon(typed, armouryOf(game, additions), game);
  }
  const dangling = isBuiltIn ? [] : additions.aliases.filter(({ target }) => named({ name: target }));
  const weapons = additions.weapons.filter((weapon) => weapon !== gone);
  const aliases = additions.aliases.filter((alias) => alias !== gone && !dangling.includes(alias));
  const lines = [context.voice.say(weaponText.deleted, { name: gone.name })];
  if (isBuiltIn) lines.push(context.voice.say(weaponText.builtInIsBack));
  if (dangling.length > 0)
    lines.push(context.voice.say(weaponText.aliasesWent, { names: dangling.map(({ name }) => name) }));
  return { reply: lines.join("\n"), changes: [saveAdditions(context, game, { weapons, aliases })] };
}

function slashForms(game: WeaponGame): SlashForm[] {
  const word = WORDS[game];
  const command = { name: word, label: weaponLabels.armoury[game] };
  const from = (list: (context: Context, game: WeaponGame) => Iterable<string>): Suggestions => ({
    reads: weaponReads,
    list: (context: Context): Iterable<string> => list(context, game),
  });
  const weapon = { type: "text", label: weaponLabels.weapon, required: true, suggest: from(weaponNames) } as const;
  return [
    slashForm({
      ...command,
      sub: { name: "alias", label: weaponLabels.alias },
      options: { name: { type: "text", label: weaponLabels.name, required: true }, weapon },
      toText: (values): string => `.${word} ${values.name}=${values.weapon}`,
    }),
    slashForm({
      ...command,
      sub: { name: "list", label: weaponLabels.list },
      options: { group: { type: "text", label: weaponLabels.group, suggest: from(groupNames) } },
      toText: ({ group }): string => spaced(`.${word} list`, group),
    }),
    slashForm({
      ...command,
      sub: { name: "show", label: weaponLabels.show },
      options: { weapon },
      toText: (values): string => `.${word} show ${values.weapon}`,
    }),
    slashForm({
      ...command,
      sub: { name: "del", label: weaponLabels.del },
      options: { weapon: { ...weapon, suggest: from(addedNames) } },
      toText: (values): string => `.${word} del ${values.weapon}`,
    }),
  ];
}

/** `.wp` or `.wpdg`. */
export function armouryCommand(game: WeaponGame): Command {
  return defineCommand<Args>({
    words: [WORDS[game]],
    family: "wp",
    section: "combat",
    help: armouryHelp[game],
    slash: slashForms(game),
    joins: true,
    parse: parseArmoury,
    reads: (_args: Args, origin: Origin): Reads => weaponReads(origin),
    run(args: Args, context: Context): Outcome {
      if (args.action === "alias") return setAlias(context, game, args.name, args.target);
      if (args.action === "del") return remove(context, game, args.name);
      return { reply: (args.action === "list" ? listWeapons : show)(context, game, args.name) };
    },
  });
}
