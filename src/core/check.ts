import type { CheckLevel, PartyRow } from "./command.ts";
import type { Context, Face, Origin, Reads } from "./context.ts";
import type { MadeCheck } from "./made-check.ts";
import type { Change } from "./records/record.ts";
import type { Person, Reply } from "./reply.ts";

/** A check as it was typed, cut at its command's word and with its mention taken out. */
export interface CheckInput {
  readonly word: string;
  readonly text: string;
  /** The text may not be a check at all, since letters run on from the word or there was no word. */
  readonly tentative: boolean;
  /** Whose card is read, if not the caller's. */
  readonly person: Person | undefined;
}

export interface CheckResult {
  readonly reply: Reply;
  /** The level of each check made, for the log's statistics. */
  readonly levels: readonly CheckLevel[];
  /** The same checks in full, where the game can say more of them than their levels. */
  readonly made?: readonly MadeCheck[];
  readonly partyRow?: PartyRow;
  /** What an open check leaves behind. Unless `mustSave`, the reply stands even if this cannot be saved. */
  readonly changes?: readonly Change[];
  /** The reply is true only if the changes are saved, as with a roll that alters the card. */
  readonly mustSave?: boolean;
  /** The dice that the log's fairness test counts, if not all that were drawn. */
  readonly faces?: readonly Face[];
  /** The growth marks that a hidden check earns once it is revealed, and the id of the card that gets them. */
  readonly marks?: { readonly cardId: string | undefined; readonly skills: readonly string[] };
}

/** One way to make a check. The same plan serves the open roll, the hidden roll and the odds, so they cannot disagree. */
export interface Check<Plan = unknown> {
  /** What an open roll needs beyond the card. */
  reads?(input: CheckInput, origin: Origin): Reads;
  /** What autocomplete offers as the thing to check. */
  names?(context: Context): Iterable<string>;
  /** Settles everything but the dice, or throws a refusal. Undefined if a tentative text is not a check. */
  plan(input: CheckInput, context: Context): Plan | undefined;
  /** A hidden roll must leave nothing that would give its result away, and so has no controls and no changes. */
  roll(plan: Plan, context: Context, how: "open" | "hidden"): CheckResult;
  /** The exact chance of each outcome, as the lines of a reply. It rolls nothing. */
  odds(plan: Plan, context: Context): readonly string[];
}
