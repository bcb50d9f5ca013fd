import type { CommandRecords } from "../../core/context.ts";
import type { Slot } from "../../core/records/record.ts";
import { nameKey } from "../../text/fold.ts";
import type { Piece, Prose } from "./dealer.ts";
import type { Page } from "./outline.ts";
import { pages } from "./records.ts";

function pageOf({ file, entry }: Prose): { readonly slot: Slot<Page>; readonly row: number } {
  const page = file.outline.pages.findLastIndex((first) => first <= entry);
  return { slot: pages.at(file.shelf, nameKey(file.name), String(page)), row: entry - (file.outline.pages[page] ?? 0) };
}

/**
 * The text of each draw, read in one round trip. Once they pass `most` characters in all, the rest is left out,
 * since a thousand draws of one long entry would not fit in memory.
 */
export function spellOut(records: CommandRecords, draws: readonly (readonly Piece[])[], most: number): string[] {
  const slots = draws.flat().flatMap((piece) => (typeof piece === "string" ? [] : pageOf(piece).slot));
  records.need({ slots: [...new Map(slots.map((slot) => [slot.key, slot])).values()] });
  let room = most + 1;
  const textOf = (piece: Piece): string => {
    if (typeof piece === "string") return piece;
    const { slot, row } = pageOf(piece);
    const prose = records.get(slot)?.[row];
    return (typeof prose === "string" ? prose : prose?.[piece.piece]) ?? "";
  };
  const fitted = (piece: Piece): string => {
    const text = textOf(piece).slice(0, room);
    room -= text.length;
    return text;
  };
  return draws.map((pieces) => pieces.map(fitted).join(""));
}
