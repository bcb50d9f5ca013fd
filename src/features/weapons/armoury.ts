import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { describe, foundName, hidesBuiltIn, notPlayed } from "./describe.ts";
import { groupNames, listWeapons } from "./list.ts";
import { weaponLabels, weaponText } from "./messages/armoury.ts";
import { isNamed, newName, requireShort } from "./names.ts";
import { additionsOf, saveAdditions, weaponReads } from "./records.ts";
import { type Additions, armouryOf, builtIn, type Found, findWeapon, hasRanges } from "./rules/armoury.ts";
import { weaponKey } from "./rules/weapon.ts";
import { addedNames, unknownWeapon, weaponNames } from "./suggest.ts";
import { rulesInForce, type WeaponRules } from "./weapon-rules.ts";

interface AliasArgs {
  readonly action: "alias";
  readonly name: string;
  readonly target: string;
}

type Args = AliasArgs | { readonly action: "list" | "show" | "del"; readonly name: string };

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

function requireWeapon(additions: Additions, rules: WeaponRules, typed: string): Found {
  const armoury = armouryOf(rules.table, additions);
  const found = findWeapon(armoury, typed);
  if (found === undefined) throw unknownWeapon(typed, armoury, rules);
  return found;
}

function setAlias(
  context: Context,
  rules: WeaponRules,
  played: WeaponRules | undefined,
  { name, target }: AliasArgs,
): Outcome {
  const { voice } = context;
  const additions = additionsOf(context, rules);
  const named = isNamed(name);
  const found = requireWeapon(additions, rules, target);
  if (named({ name: found.target }) && found.range === undefined) throw refusal(weaponText.selfAlias, { name });
  if (additions.weapons.some(named)) throw refusal(weaponText.nameTaken, { name, word: rules.word });
  const before = additions.aliases.some(named) ? requireWeapon(additions, rules, name) : undefined;
  const alias = { name, target: found.target, range: found.range };
  const aliases = [...additions.aliases.filter((each) => !named(each)), alias];
  const entry = describe(found, rules, voice);
  const news = before
    ? voice.say(weaponText.changed, { name, before: foundName(before, voice), after: entry })
    : voice.say(weaponText.aliased, { name, entry });
  return {
    reply: [news, ...(before ? [] : hidesBuiltIn(name, rules, voice)), ...notPlayed(rules, played, voice)].join("\n"),
    changes: [saveAdditions(context, rules, { ...additions, aliases })],
  };
}

function show(context: Context, rules: WeaponRules, typed: string): string {
  const additions = additionsOf(context, rules);
  const found = requireWeapon(additions, rules, typed);
  const alias = additions.aliases.find(isNamed(typed));
  const line = (alias ? `${alias.name} = ` : "") + describe(found, rules, context.voice);
  return hasRanges(found.weapon) ? `${line}\n${context.voice.say(weaponText.rangeHint)}` : line;
}

function remove(context: Context, rules: WeaponRules, typed: string): Outcome {
  const additions = additionsOf(context, rules);
  const named = isNamed(typed);
  const gone = [...additions.weapons, ...additions.aliases].find(named);
  const isBuiltIn = builtIn(rules.table).has(weaponKey(typed));
  if (gone === undefined) {
    if (isBuiltIn) throw refusal(weaponText.builtInStays, { name: typed });
    throw unknownWeapon(typed, armouryOf(rules.table, additions), rules);
  }
  const dangling = isBuiltIn ? [] : additions.aliases.filter(({ target }) => named({ name: target }));
  const weapons = additions.weapons.filter((weapon) => weapon !== gone);
  const aliases = additions.aliases.filter((alias) => alias !== gone && !dangling.includes(alias));
  const lines = [context.voice.say(weaponText.deleted, { name: gone.name })];
  if (isBuiltIn) lines.push(context.voice.say(weaponText.builtInIsBack));
  if (dangling.length > 0) {
    lines.push(context.voice.say(weaponText.aliasesWent, { names: dangling.map(({ name }) => name) }));
  }
  return { reply: lines.join("\n"), changes: [saveAdditions(context, rules, { weapons, aliases })] };
}

function checkedText(text: string): string {
  requireShort(text);
  return text;
}

function slashForms(rules: WeaponRules): SlashForm<Args>[] {
  const word = rules.word;
  const command = { name: word, label: rules.label };
  const from = (list: (context: Context, rules: WeaponRules) => Iterable<string>): Suggestions => ({
    reads: (origin: Origin): Reads => weaponReads(origin, [rules]),
    list: (context: Context): Iterable<string> => list(context, rules),
  });
  const weapon = { type: "text", label: weaponLabels.weapon, required: true, suggest: from(weaponNames) } as const;
  return [
    slashForm({
      ...command,
      sub: { name: "alias", label: weaponLabels.alias },
      options: { name: { type: "text", label: weaponLabels.name, required: true }, weapon },
      toText: (values): string => `.${word} ${values.name}=${values.weapon}`,
      toArgs: (values): Args => ({ action: "alias", name: newName(values.name), target: checkedText(values.weapon) }),
    }),
    slashForm({
      ...command,
      sub: { name: "list", label: weaponLabels.list },
      options: {
        group: { type: "text", label: weaponLabels.group, suggest: from(({ voice }) => groupNames(rules, voice)) },
      },
      toText: ({ group }): string => spaced(`.${word} list`, group),
      toArgs: ({ group = "" }): Args => ({ action: "list", name: checkedText(group) }),
    }),
    slashForm({
      ...command,
      sub: { name: "show", label: weaponLabels.show },
      options: { weapon },
      toText: (values): string => `.${word} show ${values.weapon}`,
      toArgs: (values): Args => ({ action: "show", name: checkedText(values.weapon) }),
    }),
    slashForm({
      ...command,
      sub: { name: "del", label: weaponLabels.del },
      options: { weapon: { ...weapon, suggest: from(addedNames) } },
      toText: (values): string => `.${word} del ${values.weapon}`,
      toArgs: (values): Args => ({ action: "del", name: checkedText(values.weapon) }),
    }),
  ];
}

/** The command that lists, shows, aliases and deletes one game's weapons. `all` holds every game's rules. */
export function armouryCommand(rules: WeaponRules, all: readonly WeaponRules[]): Command {
  return defineCommand<Args>({
    words: [rules.word],
    suits: ({ settings }: Context): boolean => settings.system.id === rules.id,
    family: "wp",
    section: COMBAT,
    help: rules.help,
    slash: slashForms(rules),
    joins: true,
    parse: parseArmoury,
    reads: (_args: Args, origin: Origin): Reads => weaponReads(origin, [rules]),
    run(args: Args, context: Context): Outcome {
      if (args.action === "alias") return setAlias(context, rules, rulesInForce(all, context), args);
      if (args.action === "del") return remove(context, rules, args.name);
      return { reply: (args.action === "list" ? listWeapons : show)(context, rules, args.name) };
    },
  });
}
