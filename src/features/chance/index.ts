import type { Feature } from "../../core/feature.ts";
import { dailyLuck } from "./daily-luck.ts";
import { chanceHelp, chanceLabels, chanceText, originNames, sexNames } from "./messages.ts";
import { randomNames, randomNickname } from "./names.ts";
import { shuffle } from "./shuffle.ts";

/** What a group leaves to chance apart from its dice. */
export const chance: Feature = {
  id: "chance",
  commands: [dailyLuck, randomNames, randomNickname, shuffle],
  messages: [chanceText, chanceHelp, chanceLabels, originNames, sexNames],
};
