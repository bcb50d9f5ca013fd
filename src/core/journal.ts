import type { Context, Face, Origin } from "./context.ts";
import type { MadeCheck } from "./made-check.ts";
import type { Change, Slot } from "./records/record.ts";
import type { Reply } from "./reply.ts";
import type { Write } from "./store/store.ts";

/** A command and what came of it. */
export interface Happening {
  readonly typed: string;
  readonly replies: readonly Reply[];
  readonly faces: readonly Face[];
  readonly checks: readonly MadeCheck[];
  /** The command's own writes, which are committed with the entry. */
  readonly writes: readonly Write[];
}

export type Medium = "picture" | "emoji" | "voice" | "video" | "file";

/** A stretch of a message's text, or something in it that is not text. */
export type MessagePart = string | { readonly medium: Medium };

export interface Journalled {
  readonly changes: readonly Change[];
  /** A line for the end of the reply, shown only if the changes are committed. */
  readonly warning?: string;
}

/** Lets one feature write each command down in the batch that commits it, and the chat between commands. */
export interface Journal {
  /** What is read for every command, so that `record` costs no round trip. */
  slots(origin: Origin): readonly Slot<unknown>[];
  /** Undefined if nothing is being written down. */
  record(context: Context, happening: Happening): Journalled | undefined;
  /** The one record that is read for each line of chat. Unless its `chat` is true, the line goes no further. */
  chatSlot(channel: string): Slot<{ readonly chat?: boolean }> | undefined;
  recordChat(context: Context, said: readonly MessagePart[]): Journalled | undefined;
  /** How the keys of a channel's logs start. Their entries are deleted when the channel is abandoned. */
  logPrefix(channel: string): string;
}

/** For a catalogue in which no feature keeps a log. */
export const NO_JOURNAL: Journal = {
  slots: (): [] => [],
  record: (): undefined => undefined,
  chatSlot: (): undefined => undefined,
  recordChat: (): undefined => undefined,
  // No log has such a key. An empty prefix would match the logs of every channel.
  logPrefix: (): string => "unlogged/",
};
