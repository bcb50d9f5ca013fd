import type { Input } from "../../core/command.ts";
import type { Origin, Reads } from "../../core/context.ts";
import { takeMention } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { d20Refusals } from "./check/messages.ts";
import { luckReads } from "./check/play.ts";

/** The text can be read only once the card is known, so until then it stays text. */
export interface Args {
  readonly text: string;
  readonly person: Person | undefined;
  readonly tentative: boolean;
}

function parse(input: Input): Args {
  const { word, folded, tentative } = input;
  // Otherwise `.ds help` would be a death save with a reason.
  if (/^(?:help|帮助|\?)$/.test(folded)) throw refusal(d20Refusals.seeHelp, { word });
  return { ...takeMention(input), tentative };
}

/** What the commands that act on the caller's card, or on a mentioned player's, have in common. */
export const ON_A_CARD = {
  section: "d20",
  takesMentions: true,
  usesCard: true,
  parse,
} as const;

export function readsLuck({ person }: Args, origin: Origin): Reads {
  return luckReads(origin, person);
}
