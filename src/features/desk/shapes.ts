import type { Person } from "../../core/reply.ts";

/** Who is signed in. Linked identities share cards and logs, and never rights. */
export interface Visitor extends Person {
  /** Their own id, and then those linked with it. */
  readonly identities: readonly string[];
}

/** How far a code has come in chat. */
export type PassState =
  { readonly step: "waiting" } | { readonly step: "entered" | "confirmed"; readonly person: Person };

/** A channel where the visitor has a seat or is keeper, a server where they have chosen a card, or their private chat. */
export interface DeskPlace {
  readonly id: string;
  /** It is ready to show, in the visitor's language. */
  readonly name: string;
  readonly kind: "group" | "server" | "private";
  readonly keeper: boolean;
  /** The name that its platform gave it, if any. */
  readonly known?: string;
  readonly parent?: string;
  readonly server?: string;
  /** Its server is not known, so nothing can be done in it until they have sent `.web` there. */
  readonly unplaced?: boolean;
}
