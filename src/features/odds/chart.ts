import type { Voice } from "../../core/messages/voice.ts";
import type { Row } from "../../odds/rows.ts";
import { oddsText } from "./messages.ts";

/** As wide as a digit in any font, so the columns hold in a chat that has no fixed-width one. */
const FIGURE_SPACE = "\u2007";
const BAR_CELLS = 10;
const EIGHTHS = "▏▎▍▌▋▊▉";

export function rowLabel({ low, high }: Row, voice: Voice): string {
  if (low === -Infinity && high === Infinity) return "±∞";
  if (low === -Infinity) return `≤${high}`;
  if (high === Infinity) return `≥${low}`;
  return low === high ? String(low) : voice.say(low < 0 ? oddsText.spanFromNegative : oddsText.span, { low, high });
}

/** A line for each row: its cells set to the right, then a bar in proportion to its weight. */
export function chartLines(rows: readonly { readonly cells: readonly string[]; readonly weight: number }[]): string[] {
  const widths = (rows[0]?.cells ?? []).map((_, column) =>
    Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)),
  );
  const heaviest = Math.max(...rows.map(({ weight }) => weight));
  return rows.map(({ cells, weight }) => {
    const eighths = Math.round((weight / heaviest) * BAR_CELLS * 8);
    const bar = "█".repeat(eighths >> 3) + EIGHTHS.charAt((eighths % 8) - 1);
    const padded = cells.map((cell, column) => cell.padStart(widths[column] ?? 0, FIGURE_SPACE));
    return `${padded.join("  ")} ${bar}`.trimEnd();
  });
}
