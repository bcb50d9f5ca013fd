import type { Context, Reads } from "./context.ts";
import type { Rewording } from "./messages/voice.ts";
import type { Slot } from "./records/record.ts";
import type { Reply } from "./reply.ts";

/** A persona's part in one run of one command. */
export interface Speaker extends Rewording {
  /** Asks for another run if its words need records that were not read, or make the replies longer than `room`. */
  review(replies: readonly Reply[], room?: number): void;
}

/** Lets one feature put words of a group's or the operator's choosing in the bot's mouth. */
export interface SpeakerSource {
  /** What is read for every command. A record that does not exist costs no row. */
  slots(place: string): readonly [Slot<unknown>, Slot<unknown>];
  /** Undefined where the bot speaks in its own words. The context has the bot's own voice. */
  speaker(context: Context, wording: Reads["wording"]): Speaker | undefined;
}
