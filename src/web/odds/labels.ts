import type { Voice } from "../../core/messages/voice.ts";
import { rowLabel } from "../../features/odds/chart.ts";
import type { Row } from "../../odds/rows.ts";
import { withSeparators } from "../widgets/separators.ts";
import { oddsPageText } from "./messages.ts";

export function rangeLabel(row: Row, voice: Voice): string {
  return withSeparators(rowLabel(row, voice));
}

/** For a row of a comparison, whose value is 1 if it holds. */
export function outcomeLabel({ low }: Row, voice: Voice): string {
  return voice.say(low === 1 ? oddsPageText.outcomes.success : oddsPageText.outcomes.failure);
}
