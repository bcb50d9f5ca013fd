import type { Standing } from "../../core/records/standing.ts";
import type { Letter, Policies, WaitingRequest } from "./records.ts";
import type { Subject } from "./subjects.ts";

/** A group or a person, as the operator's page lists them. */
export interface Listed extends Subject {
  readonly standing?: Standing["standing"] | "superuser";
  readonly reason?: string;
  /** Whether the bot is in the group. Undefined if that is not known. */
  readonly present?: boolean;
  readonly canLeave?: boolean;
}

export interface Directory {
  readonly groups: readonly Listed[];
  readonly people: readonly Listed[];
  /** The platforms that did not say which groups the bot is in. */
  readonly unanswered: readonly string[];
}

export interface Inbox {
  readonly requests: readonly Omit<WaitingRequest, "ticket">[];
  readonly letters: readonly Letter[];
  readonly policies: Policies;
}
