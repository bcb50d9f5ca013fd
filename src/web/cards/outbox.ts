import { type Edit, type Edited, type Hitch, MOST_EDITS } from "../../api/desk/cards/shapes.ts";
import { type Address, sameAddress } from "../../cards/layout/shapes.ts";
import { randomHex } from "../../text/hex.ts";
import { wholeNumber } from "../widgets/whole-number.ts";

/** An edit that the server has not taken yet. One with a hitch waits for its author. */
export interface Unsaved {
  readonly edit: Edit;
  readonly label: string;
  readonly hitch?: Hitch;
}

/** What outlasts a reload. */
export interface Held {
  readonly waiting: readonly Unsaved[];
  /** Edits that may have arrived. They go again unchanged, under the same `once`, until there is an answer. */
  readonly sent?: { readonly once: string; readonly entries: readonly Unsaved[] };
}

export const NOTHING_HELD: Held = { waiting: [] };

/** One edit that does what the two would. */
function joined(earlier: Edit, later: Edit, was: string): Edit {
  if (!("by" in later)) return { ...later, was: "by" in earlier ? was : earlier.was };
  if ("by" in earlier) return { ...later, by: earlier.by + later.by };
  const typed = wholeNumber(earlier.to);
  return typed === undefined ? later : { ...earlier, to: String(Math.max(0, typed + later.by)) };
}

/** A cell has at most one edit waiting. Typing in a cell that met a change from chat answers that change. */
export function withEdit(held: Held, entry: Unsaved): Held {
  const earlier = held.waiting.find(({ edit }) => sameAddress(edit, entry.edit));
  if (earlier === undefined) return { ...held, waiting: [...held.waiting, entry] };
  const answered = earlier.hitch && "found" in earlier.hitch ? { was: earlier.hitch.found } : {};
  const edit = joined({ ...earlier.edit, ...answered }, entry.edit, "was" in entry.edit ? entry.edit.was : "");
  const isVoid = "by" in edit ? edit.by === 0 : edit.to === edit.was;
  return {
    ...held,
    waiting: held.waiting.flatMap((each) => (each !== earlier ? each : isVoid ? [] : { edit, label: entry.label })),
  };
}

export function without(held: Held, address: Address): Held {
  return { ...held, waiting: held.waiting.filter(({ edit }) => !sameAddress(edit, address)) };
}

/** Moves the edits that are ready into `sent`, unless some are there already. */
export function dispatched(held: Held): Held {
  const entries = held.waiting.filter(({ hitch }) => hitch === undefined).slice(0, MOST_EDITS);
  if (held.sent !== undefined || entries.length === 0) return held;
  const once = randomHex(12);
  return { sent: { once, entries }, waiting: held.waiting.filter((entry) => !entries.includes(entry)) };
}

/** With any hitch nothing was stored, so all that was sent waits again, ahead of what was typed meanwhile. */
export function answered({ sent, waiting }: Held, { hitches }: Pick<Edited, "hitches">): Held {
  if (hitches.length === 0 || sent === undefined) return { waiting };
  const back = waiting.reduce(withEdit, { waiting: sent.entries });
  const marked = (entry: Unsaved): Unsaved => {
    const hitch = hitches.find(({ index }) => sent.entries[index] === entry);
    return hitch === undefined ? entry : { ...entry, hitch };
  };
  return { waiting: back.waiting.map(marked) };
}

/** In the order in which they apply. */
export function unsavedIn({ sent, waiting }: Held): Unsaved[] {
  return [...(sent?.entries ?? []), ...waiting];
}
