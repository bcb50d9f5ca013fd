import type { Feature } from "../../core/feature.ts";
import { outcomesLabels, outcomesText } from "./messages.ts";

export { binomial, chanceOf, type OutcomeChance } from "./chances.ts";
export {
  against,
  CRITICAL_FAILURE,
  CRITICAL_SUCCESS,
  countOf,
  FAILURE,
  MODIFIER,
  PARTIAL_SUCCESS,
  SUCCESS,
  showSuccesses,
  withModifier,
} from "./common.ts";
export type { FollowUp, Played } from "./declaration.ts";
export { oddsOfEveryRoll } from "./every-roll.ts";
export { type Arguments, DIFFICULTY_WORDS } from "./grammar.ts";
export { showFaces } from "./show.ts";
export { outcomeGame } from "./system.ts";

/** What the games that are made with `outcomeGame` have in common. */
export const outcomes: Feature = { id: "outcomes", commands: [], messages: [outcomesText, outcomesLabels] };
