import type { Action } from "./action.ts";
import type { CheckInput } from "./check.ts";
import type { Context, Face, Listing, Origin, Reads } from "./context.ts";
import type { MadeCheck } from "./made-check.ts";
import type { Change } from "./records/record.ts";
import type { Person, Reply } from "./reply.ts";
import type { AnySlashForm, FilledForm, SlashForm } from "./slash.ts";

/** A message, cut at the command's word. */
export interface Input {
  /** Which of the command's words was typed; empty for a `bare` message. */
  readonly word: string;
  /** The rest, trimmed, as it was typed. */
  readonly text: string;
  /** `fold(text)`: match on this, and cut `text` at the same positions for anything shown or stored. */
  readonly folded: string;
  /**
   * The message may not be meant for this command: Latin letters run on from the word (`.rules`), text runs on
   * from a word with no prefix, or it is `bare`. A refusal from `parse` then counts as "not mine".
   */
  readonly tentative: boolean;
  /** Who the marks in `text` stand for. Empty unless the command `takesMentions`. */
  readonly mentions: readonly Person[];
}

/** How one member's result reads in a reply for several players. */
export interface PartyRow {
  /** What was done, which heads the rows if it is the same for all. */
  readonly subject: string;
  readonly text: string;
  readonly brief: string;
}

export interface Outcome {
  readonly reply: string | Reply | readonly Reply[];
  /** Without it, a reply for several players holds the whole of `reply`. */
  readonly partyRow?: PartyRow;
  /** Committed together or not at all. */
  readonly changes?: readonly Change[];
  /** The reply stands even if the changes cannot be saved. Withholding only some results would skew the dice. */
  readonly changesIncidental?: boolean;
  /** It read the caller's card, though its command does not always: see `usesCard`. */
  readonly usedCard?: boolean;
  /** The level of each check made, for the log's statistics. */
  readonly checks?: readonly CheckLevel[];
  /** The checks with whose they were and how they fell. It takes the place of `checks`. */
  readonly made?: readonly MadeCheck[];
  /** The dice that the log's fairness test counts, if not those that were drawn. Empty keeps them out. */
  readonly faces?: readonly Face[];
  /** Done after the reply, unless the changes were not saved. `Abilities` says which are possible here. */
  readonly actions?: readonly Action[];
  /** A command to run in this one's place, as if the caller had typed it. `reply` is then a note under its reply. */
  readonly expandsTo?: string;
}

export const CHECK_LEVELS = ["critical", "special", "extreme", "hard", "success", "failure", "fumble"] as const;

export type CheckLevel = (typeof CHECK_LEVELS)[number];

/** A move in the channel's dice game, which keeps its own state and gives the reply. */
export interface Move {
  /** Only the `GameHost` reads it. It crosses into a Durable Object, so it is plain data. */
  readonly play: object;
}

/** Undefined means "not mine": the next command that the message could be gets its turn, or else there is silence. */
export type Result = Outcome | Move | undefined;

/** What a command declares besides how it is parsed and run. */
export interface Traits extends Listing {
  /** Folded; the first is the one that help shows. Those that start with 骰子 need no prefix. */
  readonly words: readonly string[];
  readonly slash: readonly AnySlashForm[];
  /** Latin letters may run on from the word (`.rd20`). The input is then `tentative`. */
  readonly joins?: boolean;
  /** Claims messages with no command word, by their folded text. It sees all chat, so it must be cheap. */
  readonly bare?: (folded: string) => boolean;
  /** A bare message counts only while the dice game waits for the sender's choice. */
  readonly bareOnlyOnTurn?: boolean;
  /** Mentions stay marks in the input. Other commands see them as the text `@name`. */
  readonly takesMentions?: boolean;
  /** It is about the accounts that it mentions, so it is heard even if one of them is another bot. */
  readonly aboutAccounts?: boolean;
  /** It may name several players. `definePartyCommand` sets this. */
  readonly takesParty?: boolean;
  /** It reads the caller's card, which from then on is their card in this place. */
  readonly usesCard?: boolean;
  /** Its first reply is for the sender alone, and logs keep only its word. */
  readonly secret?: boolean;
  readonly unlogged?: boolean;
  /** What a log keeps of the typed command, if that may hold numbers which players must not see. */
  masked?(typed: string): string;
  /** The keeper may run it as a non-player, with `.as`. */
  readonly forNonPlayers?: boolean;
  /** Its dice are no roll at the table, as a simulation's are not, so a `DiceSource` neither supplies nor counts them. */
  readonly ownDice?: boolean;
  /** It answers `help` after its word itself. For any other command that means `.help` and the word. */
  readonly ownHelp?: boolean;
  /** What `.odds` says of this command, as lines. Undefined if a tentative text is not meant for it. */
  odds?(input: CheckInput, context: Context): readonly string[] | undefined;
}

export interface Declaration<Args> extends Traits {
  readonly slash: readonly SlashForm<NoInfer<Args>>[];
  /**
   * Undefined means "not mine". Throws a refusal for bad input. Text that it does not understand goes to
   * `context.unread` in `run`. If it takes no parameter, all of the text goes there by itself.
   */
  parse(input: Input): Args | undefined;
  adminOnly?(args: Args): boolean;
  /** Whether a keeper whom an admin named may do what `adminOnly` keeps from others. */
  keeperMay?(args: Args): boolean;
  /** Whether it can answer truthfully with no storage. */
  worksOffline?(args: Args): boolean;
  /** Whether it deletes data or stops the bot, and so must still work for someone who has spent their allowance. */
  vital?(args: Args): boolean;
  /** Whether it is heard after `.bot off`. */
  wakes?(args: Args): boolean;
  /** Whether it can take over 5 ms of CPU, in which case it runs where there is time for that. */
  heavy?(args: Args): boolean;
  reads?(args: Args, origin: Origin): Reads;
  /** Sends nothing and writes nothing. After a conflict or a `records.need` it runs again on fresh records. */
  run(args: Args, context: Context): Result | Promise<Result>;
}

/** A command with its arguments parsed. */
export interface Call {
  readonly adminOnly: boolean;
  readonly keeperMay: boolean;
  readonly worksOffline: boolean;
  readonly vital?: boolean;
  readonly wakes: boolean;
  readonly heavy: boolean;
  reads(origin: Origin): Reads;
  run(context: Context): Result | Promise<Result>;
}

export interface Command extends Traits {
  /** `filled` is the slash form that the input was spelled from, if any. */
  prepare(input: Input, filled?: FilledForm): Call | undefined;
}

export function defineCommand<Args>(declaration: Declaration<Args>): Command {
  const { parse, adminOnly, keeperMay, worksOffline, vital, wakes, heavy, reads, run, ...traits } = declaration;
  return {
    ...traits,
    prepare(input: Input, filled?: FilledForm): Call | undefined {
      // Commands may share a word, and a form's arguments suit only the one that declares it.
      const form = traits.slash.find((own) => own === filled?.form);
      const args = filled && form?.toArgs ? form.toArgs(filled.values, input.mentions) : parse(input);
      if (args === undefined) return undefined;
      return {
        adminOnly: adminOnly?.(args) ?? false,
        keeperMay: keeperMay?.(args) ?? false,
        worksOffline: worksOffline?.(args) ?? false,
        vital: vital?.(args),
        wakes: wakes?.(args) ?? false,
        heavy: heavy?.(args) ?? false,
        reads: (origin: Origin): Reads => reads?.(args, origin) ?? {},
        run(context: Context): Result | Promise<Result> {
          if (parse.length === 0) context.unread.ignore(input.text);
          return run(args, context);
        },
      };
    },
  };
}

export function repliesOf({ reply }: Outcome): readonly Reply[] {
  if (typeof reply === "string") return [{ text: reply }];
  return "text" in reply ? [reply] : reply;
}
