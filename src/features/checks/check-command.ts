import type { Check, CheckInput, CheckResult } from "../../core/check.ts";
import { type Command, type Input, type Outcome, repliesOf, type Traits } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { definePartyCommand, forSeveral } from "../../core/party/index.ts";
import { playerOf, takeMention } from "../../core/player.ts";
import type { SlashForm } from "../../core/slash.ts";
import { hiddenReads, hide } from "../hidden/index.ts";

/** What sets one check's command apart from another's. */
export interface CheckTraits extends Omit<Traits, "slash" | "odds" | "secret"> {
  readonly slash: readonly SlashForm<CheckInput>[];
}

type HiddenShare = Outcome & Pick<CheckResult, "marks">;

const ANY_CHECK = {
  joins: true,
  takesMentions: true,
  usesCard: true,
  // The text can be read only once the card is known, so until then it stays text.
  parse: (input: Input): CheckInput => ({ word: input.word, tentative: input.tentative, ...takeMention(input) }),
} as const;

/** A check that one person rolls for another is that other's in the log. */
function outcomeOf({ reply, levels, made, partyRow }: CheckResult, { person }: CheckInput, context: Context): Outcome {
  const player = person && playerOf(context, person);
  return { reply, checks: levels, made: made ?? levels.map((level) => ({ level, player })), partyRow };
}

/**
 * The command that rolls a check in the open, and gives `.odds` its chances. It runs while storage is down, since
 * only the text tells whether the card is needed: a check that needs it must then throw `storageDown()`.
 */
export function openCheck<Plan>(check: Check<Plan>, traits: CheckTraits): Command {
  return definePartyCommand<CheckInput>({
    ...ANY_CHECK,
    ...traits,
    slash: traits.slash.map(forSeveral),
    forNonPlayers: true,
    worksOffline: ({ person }: CheckInput): boolean => person === undefined,
    reads: (input: CheckInput, origin: Origin): Reads => check.reads?.(input, origin) ?? {},
    run(input: CheckInput, context: Context): Outcome | undefined {
      const plan = check.plan(input, context);
      if (plan === undefined) return undefined;
      const result = check.roll(plan, context, "open");
      const { changes, mustSave, faces } = result;
      return { ...outcomeOf(result, input, context), changes, changesIncidental: !mustSave, faces };
    },
    odds(input: CheckInput, context: Context): readonly string[] | undefined {
      const plan = check.plan(input, context);
      return plan === undefined ? undefined : check.odds(plan, context);
    },
  });
}

/** The command that rolls a check for the roller's eyes alone, and seals it. */
export function hiddenCheck<Plan>(check: Check<Plan>, traits: CheckTraits): Command {
  return definePartyCommand<CheckInput, HiddenShare>({
    ...ANY_CHECK,
    ...traits,
    slash: traits.slash.map(forSeveral),
    secret: true,
    forNonPlayers: true,
    reads: (_input: CheckInput, origin: Origin): Reads => hiddenReads(origin),
    run(input: CheckInput, context: Context): HiddenShare | undefined {
      const plan = check.plan(input, context);
      if (plan === undefined) return undefined;
      const result = check.roll(plan, context, "hidden");
      return { ...outcomeOf(result, input, context), marks: result.marks };
    },
    finish(whole: Outcome, shares: readonly HiddenShare[], context: Context): Promise<Outcome> {
      const [reply = { text: "" }] = repliesOf(whole);
      const earned = shares.flatMap(({ marks }) =>
        marks?.cardId === undefined ? [] : [{ ...marks, cardId: marks.cardId }],
      );
      const [only, markedCards] = shares.length === 1 ? [earned[0], undefined] : [undefined, earned];
      const result = {
        reply,
        checks: whole.checks,
        made: whole.made,
        marks: only?.skills,
        cardId: only?.cardId,
        markedCards,
      };
      return hide(context, result);
    },
  });
}
