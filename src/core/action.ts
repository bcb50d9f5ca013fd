import * as v from "valibot";
import { defineRecord, type Placement } from "./records/record.ts";

/** What the chat is told if an action cannot be done. */
export interface FailureNotice {
  readonly text: string;
  /** Under this name the notice is given once in a channel. To have it given again, remove its `noticesGiven` record. */
  readonly once?: string;
}

/** Something for a platform to do after the commit and the reply. Every id carries its platform. */
export type Action = { readonly failed?: FailureNotice } & (
  | /** An empty nickname clears it. One that is too long for the platform is cut between words. */
  { readonly type: "nickname"; readonly channel: string; readonly person: string; readonly nickname: string }
  | { readonly type: "leave"; readonly channel: string }
  /** Settles an invitation to the channel, or for a private one a friend request. `ticket` came with its `Arrival`. */
  | { readonly type: "answerRequest"; readonly channel: string; readonly ticket: string; readonly accept: boolean }
  /** For a person, `channel` is `privateChannel(id)`. */
  | { readonly type: "send"; readonly channel: string; readonly text: string }
);

export const noticesGiven = defineRecord({
  kind: "notice-given",
  format: 1,
  schema: v.object({}),
  place: ([channel]: [channel: string, name: string]): Placement => ({ channel }),
});
