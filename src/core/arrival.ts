import type { Action } from "./action.ts";
import type { Context, Origin, Reads } from "./context.ts";
import type { Change } from "./records/record.ts";
import type { Reply } from "./reply.ts";

/** Someone is at the door, or has come or gone. It travels with a message that has no text, which says who and where. */
export type Arrival =
  /** A friend request in a private chat, and an invitation in a group. Only the platform reads `ticket`. */
  | { readonly type: "request"; readonly ticket: string; readonly comment: string }
  | { readonly type: "botJoined" | "botLeft" | "memberJoined" };

export interface Received {
  /** It is said in the message's chat. */
  readonly reply?: Reply;
  readonly actions?: readonly Action[];
  readonly changes?: readonly Change[];
}

/** Lets one feature answer arrivals. Like a command, it sends nothing and writes nothing. */
export interface Reception {
  reads(arrival: Arrival, origin: Origin): Reads;
  run(arrival: Arrival, context: Context): Received;
}
