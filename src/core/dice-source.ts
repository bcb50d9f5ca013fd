import type { Random } from "../dice/random.ts";
import type { Context, Face, Origin } from "./context.ts";
import type { Message } from "./messages/message.ts";
import type { Change, Slot } from "./records/record.ts";

/** The dice of one open command, where they do not simply come from the bot's own randomness. */
export interface Draw {
  /** Undefined if the usual dice are rolled after all, which `account` then explains. */
  readonly random?: Random;
  /** The line that the reply must show for these faces, and what must be saved before it may be shown. */
  account(faces: readonly Face[]): { readonly line: string; readonly changes: readonly Change[] };
}

/** Lets one feature supply the dice of a channel's open rolls. */
export interface DiceSource {
  /** What is read for every command, so that `draw` costs no round trip. */
  slots(origin: Origin): readonly Slot<unknown>[];
  /** Ends the reply to a roll made with no storage, when nobody can tell whether it should have supplied the dice. */
  readonly offlineNote: Message;
  /** Undefined if it has nothing to do with this channel. With `canSave` false, it must supply no dice. */
  draw(context: Context, canSave: boolean): Draw | undefined;
}
