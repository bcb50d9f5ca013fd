import type { Check, CheckInput } from "../../core/check.ts";
import { type Command, defineCommand, type Input, type Outcome, type Traits } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { takeMention } from "../../core/player.ts";
import type { SlashForm } from "../../core/slash.ts";
import { hiddenReads, hide } from "../hidden/index.ts";

/** What sets one check's command apart from another's. */
export interface CheckTraits extends Omit<Traits, "slash" | "odds" | "secret"> {
  readonly slash: readonly SlashForm<CheckInput>[];
}

const ANY_CHECK = {
  joins: true,
  takesMentions: true,
  usesCard: true,
  // The text can be read only once the card is known, so until then it stays text.
  parse: (input: Input): CheckInput => ({ word: input.word, tentative: input.tentative, ...takeMention(input) }),
} as const;

/**
 * The command that rolls a check in the open, and gives `.odds` its chances. It runs while storage is down, since
 * only the text tells whether the card is needed: a check that needs it must then throw `storageDown()`.
 */
export function openCheck<Plan>(check: Check<Plan>, traits: CheckTraits): Command {
  return defineCommand<CheckInput>({
    ...ANY_CHECK,
    ...traits,
    worksOffline: ({ person }: CheckInput): boolean => person === undefined,
    reads: (input: CheckInput, origin: Origin): Reads => check.reads?.(input, origin) ?? {},
    run(input: CheckInput, context: Context): Outcome | undefined {
      const plan = check.plan(input, context);
      if (plan === undefined) return undefined;
      const { reply, levels, changes, mustSave, faces } = check.roll(plan, context, "open");
      return { reply, checks: levels, changes, changesIncidental: !mustSave, faces };
    },
    odds(input: CheckInput, context: Context): readonly string[] | undefined {
      const plan = check.plan(input, context);
      return plan === undefined ? undefined : check.odds(plan, context);
    },
  });
}

/** The command that rolls a check for the roller's eyes alone, and seals it. */
export function hiddenCheck<Plan>(check: Check<Plan>, traits: CheckTraits): Command {
  return defineCommand<CheckInput>({
    ...ANY_CHECK,
    ...traits,
    secret: true,
    reads: (_input: CheckInput, origin: Origin): Reads => hiddenReads(origin),
    run(input: CheckInput, context: Context): Promise<Outcome> | undefined {
      const plan = check.plan(input, context);
      if (plan === undefined) return undefined;
      const { reply, levels, marks } = check.roll(plan, context, "hidden");
      return hide(context, { reply, checks: levels, marks: marks?.skills, cardId: marks?.cardId });
    },
  });
}
