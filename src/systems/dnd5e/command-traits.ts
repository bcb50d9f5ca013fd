import type { Input } from "../../core/command.ts";
import type { Origin, Reads } from "../../core/context.ts";
import { takeMention } from "../../core/player.ts";
import type { Person } from "../../core/reply.ts";
import type { Section } from "../../core/section.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { luckReads } from "./check/play.ts";
import { gameText } from "./messages.ts";

export const D20_SECTION: Section = { id: "d20", name: gameText.section };

/** The text can be read only once the card is known, so until then it stays text. */
export interface Args {
  readonly text: string;
  readonly person: Person | undefined;
}

/** What the commands that act on the caller's card, or on a mentioned player's, have in common. */
export const ON_A_CARD = {
  section: D20_SECTION,
  takesMentions: true,
  usesCard: true,
  parse: (input: Input): Args => takeMention(input),
} as const;

export function readsLuck({ person }: Args, origin: Origin): Reads {
  return luckReads(origin, person);
}

/** The percentile games say `.ra`, so their tables keep `.check` for D&D. In any other game it is that game's check. */
export function checkMeansD20({ system }: Settings): boolean {
  return system.seat === "d20" || system.seat === "d100";
}
