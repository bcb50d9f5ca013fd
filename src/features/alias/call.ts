import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import { type Candidate, match } from "../../core/request/match.ts";
import { TABLE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { aliasHelp, aliasText, aliasLabels as labels } from "./messages.ts";
import { type Alias, aliasReads, LONGEST_ALIAS_NAME, usableAliases } from "./records.ts";

export const FAMILY = "alias";

export const aliasNames = {
  reads: aliasReads,
  list: (context: Context): string[] => usableAliases(context).map(({ name }) => name),
};

export function unknownAlias(typed: string, aliases: readonly Alias[]): Refusal {
  const name = clip(typed, LONGEST_ALIAS_NAME);
  const near = nearNames(
    name,
    aliases.map((alias) => alias.name),
  );
  return near.length > 0 ? refusal(aliasText.nearly, { name, near }) : refusal(aliasText.unknown, { name });
}

/**
 * The commands that the text could be, which an alias may hold. Those that logs leave out sign in, link, forget
 * or manage the bot, and nobody should be able to slip one under an innocent name.
 */
export function requireCallable(text: string, isShared: boolean, context: Context): readonly Candidate[] {
  const candidates = match({ text, mentions: [] }, context.catalogue);
  if (candidates.length === 0) throw refusal(aliasText.notACommand, { command: clip(text, LONGEST_ALIAS_NAME) });
  if (candidates.some(({ command }) => command.family === FAMILY)) throw refusal(aliasText.nested);
  const personal = isShared ? candidates.find(({ command }) => command.unlogged) : undefined;
  if (personal !== undefined) throw refusal(aliasText.notShared, { word: personal.input.word });
  return candidates;
}

/** The longest name that the text starts with. It ends at a space, a sign or a mention, and never inside a word. */
function findAlias(typed: string, aliases: readonly Alias[]): Alias | undefined {
  const folded = fold(typed);
  return aliases
    .filter(({ name }) => folded.startsWith(fold(name)) && !/[\p{L}\d]/u.test(folded.charAt(name.length)))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

function run(typed: string, context: Context): Outcome {
  if (typed === "") throw refusal(aliasText.callUsage);
  const aliases = usableAliases(context);
  const alias = findAlias(typed, aliases);
  if (alias === undefined) throw unknownAlias(typed.split(/[\s\ufdd0-\ufdef]/)[0] ?? "", aliases);
  const expandsTo = (alias.command + typed.slice(alias.name.length)).trim();
  const isOthers = alias.by !== context.from.id;
  requireCallable(expandsTo, isOthers, context);
  return { reply: isOthers ? context.voice.say(aliasText.ran, alias) : [], expandsTo };
}

export const callAlias = defineCommand({
  words: ["a", "&"],
  minor: true,
  family: FAMILY,
  section: TABLE,
  help: aliasHelp.call,
  takesMentions: true,
  // What it stands for is not known until it is read, and may be hidden or slow.
  secret: true,
  heavy: (): boolean => true,
  slash: [
    slashForm({
      name: "alias",
      label: labels.command,
      sub: { name: "run", label: labels.run },
      options: {
        alias: { type: "text", label: labels.alias, required: true, suggest: aliasNames },
        more: { type: "text", label: labels.more },
      },
      toText: ({ alias, more }): string => spaced(".a", alias, more),
    }),
  ],
  parse: ({ text }: Input): string => text,
  reads: (_typed: string, origin: Origin): Reads => aliasReads(origin),
  run,
});
