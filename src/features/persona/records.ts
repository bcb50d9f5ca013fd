import * as v from "valibot";
import { defineRecord, type Placement, type Slot, storedMap } from "../../core/records/record.ts";
import { WHOLE_BOT } from "../decks/index.ts";

export type Variant = readonly [text: string, weight: number];

export interface Persona {
  readonly name?: string;
  /** The variants of each reworded sentence, under its message id. */
  readonly texts: ReadonlyMap<string, readonly Variant[]>;
}

export const NO_PERSONA: Persona = { texts: new Map() };

/** A place's persona, or under `WHOLE_BOT` the operator's. */
export const personas = defineRecord<Persona, [place: string]>({
  kind: "persona",
  format: 1,
  schema: v.object({ name: v.optional(v.string()), texts: storedMap(v.array(v.tuple([v.string(), v.number()]))) }),
  place: ([place]: [place: string]): Placement => (place === WHOLE_BOT ? {} : { channel: place }),
});

/** The place's own comes first, and wins. */
export function personaSlots(place: string): readonly [Slot<Persona>, Slot<Persona>] {
  return [personas.at(place), personas.at(WHOLE_BOT)];
}
