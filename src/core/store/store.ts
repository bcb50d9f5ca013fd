import type { LeadersQuery, SpokenQuery, TranscriptQuery } from "../context.ts";
import type { BulkChange, Encoded } from "../records/record.ts";
import type { Transcript } from "./log-events.ts";

export interface Row {
  readonly key: string;
  /** Rises with every write. It is also the time of that write in milliseconds, or just past it. */
  readonly version: number;
  readonly format: number;
  readonly body: string;
  readonly owner: string | null;
  /** The keys of the records that a read of this one by key brings along. */
  readonly links: readonly string[];
}

export interface OwnedQuery {
  readonly prefix: string;
  readonly owner: string;
  /** The key of the owner's account. The identities in its `linked` field count as the owner too. */
  readonly account: string;
  /** The most recently written come first. */
  readonly limit: number;
}

export type ExactKeys = readonly [string, string, string, string, string];

export interface Query {
  /** These records, and those that they link to. */
  readonly keys: readonly string[];
  /** These records too, without their links. Unlike one of `keys`, one that does not exist costs no row read. */
  readonly exact?: ExactKeys;
  /** Only this record and nothing else, not even its links. It is the cheapest read there is. */
  readonly lone?: string;
  readonly prefixes?: readonly string[];
  readonly owned?: readonly OwnedQuery[];
  readonly leaders?: readonly LeadersQuery[];
  readonly transcript?: TranscriptQuery;
  readonly spoken?: SpokenQuery;
  readonly receipt?: string;
}

export interface Loaded {
  readonly rows: readonly Row[];
  readonly transcript: Transcript;
  readonly spokenIn?: readonly string[];
  /** Whether the receipt exists. */
  readonly seen: boolean;
  /** The reply that the receipt holds, if any. */
  readonly keptReply?: string;
}

/** `forget` and `abandon` take it off its receipt. */
export interface KeptReply {
  readonly reply: string;
  readonly owner: string;
  readonly channel: string;
}

/** `expected` is the version that was read, or 0 for no record. Any other version is a conflict. */
export type Write =
  | {
      readonly type: "put";
      readonly key: string;
      readonly expected: number;
      readonly version: number;
      readonly record: Encoded;
    }
  | { readonly type: "remove"; readonly key: string; readonly expected: number }
  /** A receipt that already exists is a conflict. */
  | { readonly type: "receipt"; readonly id: string; readonly at: number; readonly kept?: KeptReply }
  | BulkChange;

/** How a record's body names someone as an author. In a user's text the quotation marks would be escaped. */
export function authorField(person: string): string {
  return `"by":${JSON.stringify(person)}`;
}

/** Each call is one round trip. A store that cannot answer throws. */
export interface Store {
  load(query: Query): Promise<Loaded>;
  /** Applies all the writes in order, or on a conflict none. */
  commit(writes: readonly Write[]): Promise<"committed" | "conflict">;
}
