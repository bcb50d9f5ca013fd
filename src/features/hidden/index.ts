import type { Feature } from "../../core/feature.ts";
import { hiddenRoll } from "./hidden-roll.ts";
import { hiddenHelp, hiddenLabels, hiddenText } from "./messages.ts";
import { peek } from "./peek.ts";
import { reveal } from "./reveal.ts";

export { hiddenReads, hide } from "./hide.ts";
export { secrets } from "./records.ts";

export const hiddenRolls: Feature = {
  id: "hidden",
  commands: [hiddenRoll, reveal, peek],
  messages: [hiddenText, hiddenHelp, hiddenLabels],
};
