import type { Reply } from "../reply.ts";
import type { Route } from "./message.ts";

/** Where a move came from. */
export interface Delivery {
  readonly channel: string;
  /** The channel, and then those whose settings it follows. Left out, it follows none. */
  readonly scopes?: readonly string[];
  readonly eventId: string | undefined;
  readonly route: Route | undefined;
}

/** Keeps each channel's dice game: a Durable Object in the Worker, a Map in the library. */
export interface GameHost {
  /** Whether bare digits from this person would be a move. Writes nothing. */
  awaitsChoice(channel: string, user: string): Promise<boolean>;
  /** Plays what a `Move` holds. It gives no replies for an event that it has already played. */
  play(request: object, delivery: Delivery): Promise<readonly Reply[]>;
  /** Ends the channel's game without a word or a result. */
  abandon(channel: string): Promise<void>;
}
