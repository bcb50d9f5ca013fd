import type { CheckInput } from "../../core/check.ts";
import type { Command } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Person } from "../../core/reply.ts";
import type { ParseOptions } from "../../dice/parse.ts";
import { readTogether } from "../../dice/read-rolls.ts";
import { fold } from "../../text/fold.ts";
import { splitVersus } from "./query.ts";

const FIRST_WORD = /^[\p{L}\d_]+/u;
const ADJUSTED_NAME = /^(\p{L}+)(?: *[-+*/] *\d+)+(?= *$| +\p{L})/u;
/** In every game this word means the game's ordinary check. */
const ORDINARY_CHECK = "ra";

/** A command that can give odds, and what it would be asked. */
export interface AskedCheck extends Omit<CheckInput, "person"> {
  readonly command: Command;
}

function commandsWithOdds({ catalogue, settings }: Context): Command[] {
  return catalogue.commands.filter(({ odds, when }) => odds !== undefined && (when?.(settings) ?? true));
}

/** The checks whose word the text starts with, longest word first. */
export function checksByWord(typed: string, context: Context): AskedCheck[] {
  const text = /^[./]/.test(fold(typed)) ? typed.slice(1) : typed;
  const folded = fold(text);
  const found = commandsWithOdds(context).flatMap((command) =>
    command.words.flatMap((word): AskedCheck[] => {
      if (!folded.startsWith(word)) return [];
      const tentative = /[a-z]$/.test(word) && /[a-z]/.test(folded.charAt(word.length));
      return tentative && !command.joins ? [] : [{ command, word, text: text.slice(word.length).trim(), tentative }];
    }),
  );
  return found.sort((a, b) => b.word.length - a.word.length);
}

/** A name on the card comes before a command: many a card has a saved roll called `攻击`. */
export function findChecks(text: string, options: ParseOptions, context: Context): AskedCheck[] {
  const found = checksByWord(text, context);
  return found.length > 0 && options.names?.(FIRST_WORD.exec(text)?.[0] ?? "") === undefined ? found : [];
}

/** A skill, alone or adjusted (`侦查+10`), has no dice to give the odds of, so it asks about a check of that skill. */
export function findLoneSkill(text: string, options: ParseOptions, context: Context): AskedCheck[] {
  if (splitVersus(text) !== undefined) return [];
  const adjusted = ADJUSTED_NAME.exec(fold(text))?.[1];
  const isAdjusted = adjusted !== undefined && options.names?.(adjusted) !== undefined && !options.isRoll?.(adjusted);
  if (!isAdjusted && readTogether(text, options).notation !== undefined) return [];
  return commandsWithOdds(context)
    .filter(({ words }) => words.includes(ORDINARY_CHECK))
    .map((command) => ({ command, word: ORDINARY_CHECK, text, tentative: true }));
}

/** The lines of the reply, from the first of the checks that takes the text. Undefined if none does. */
export function checkOdds(
  checks: readonly AskedCheck[],
  person: Person | undefined,
  context: Context,
): readonly string[] | undefined {
  for (const { command, ...input } of checks) {
    const lines = command.odds?.({ ...input, person }, context);
    if (lines !== undefined) return lines;
  }
  return undefined;
}
