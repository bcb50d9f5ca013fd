import { phrase } from "../../core/messages/voice.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import type { Total } from "../block/block-rules.ts";
import { faultOf } from "../saved-rolls.ts";
import type { CardEntry, Reading, Unread } from "../string/entry.ts";
import type { Names } from "../string/names.ts";
import { isWholeSheet } from "../string/read.ts";
import { readRows } from "../string/table.ts";
import type { Cells } from "./form.ts";
import { saveNamed } from "./grid.ts";
import { cardFileText } from "./messages.ts";

const MOST_NAMED = 12;
const LONGEST_NAMED = 40;

const TOTAL = /^[-+]?\d{1,2}(?:[.,]00?)?$/;
/** Accountants write a negative number so, and sheets a base value. */
const BRACKETED = /^\(\d+\)$/;

/** In a game that works its skills out, a sheet shows their totals, as a stat block does. */
function totalNamed(names: Names, head: string): string | undefined {
  if (names.card.rules.blocks?.settle === undefined) return undefined;
  const term = names.loose(head, fold(head))?.term;
  return saveNamed(names, head) ?? (term?.kind === "skill" ? term.name : undefined);
}

/** What one character's cells store. Nothing in them is rolled, or taken for a change. */
export function readCells(names: Names, { heads, cells, unclear, passed }: Cells): Reading {
  const [totals, found, unread]: [Total[], CardEntry[], Unread[]] = [[], [], []];
  for (const [column, head] of heads.entries()) {
    const cell = cells[column] ?? "";
    const [total, folded, text] = [totalNamed(names, head), fold(cell), `${head} ${cell}`];
    if (total !== undefined && TOTAL.test(folded))
      totals.push({ name: total, value: Number.parseInt(folded, 10) + 0, text });
    else if (BRACKETED.test(folded) || (total !== undefined && /\d/.test(folded)))
      unread.push({ text, cause: { kind: "unreadable" } });
    else if (/^[&＆]/.test(head) && cell !== "") {
      const cause = faultOf(head.slice(1), cell);
      if (cause === undefined) found.push({ kind: "save", name: head.slice(1), notation: cell });
      else unread.push({ text, cause });
    } else {
      // Only a first column holds names without saying so.
      const read =
        column === 0 || head !== "" ? readRows(names, [head], [cell], 0) : readRows(names, ["", ""], ["", cell], 0);
      found.push(...read.entries);
      unread.push(...read.unread);
    }
  }
  const values = new Map(
    found.flatMap((entry) => (entry.kind === "set" ? [[entry.name.name, entry.value] as const] : [])),
  );
  const settled = names.card.rules.blocks?.settle?.({ ...names.card, values }, found, totals);
  const entries = settled?.entries ?? found;
  const left = [...passed, ...(settled?.dropped ?? []).map(({ text }) => text)];
  const parts = unclear.slice(0, MOST_NAMED).map((part) => clip(part, LONGEST_NAMED));
  const reading: Reading = {
    entries: entries.filter(({ kind }) => kind !== "title"),
    unread: [...unread, ...left.map((text): Unread => ({ text, cause: { kind: "passed" } }))],
    isSheet: isWholeSheet(entries),
    isRows: true,
    title: entries.find((entry) => entry.kind === "title")?.text,
  };
  const revised = names.card.rules.strings?.revise?.(reading) ?? reading;
  const doubts = parts.length === 0 ? [] : [phrase(cardFileText.unclear, { parts, count: unclear.length })];
  return { ...revised, warnings: [...(revised.warnings ?? []), ...doubts] };
}
