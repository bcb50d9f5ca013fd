import type { Feature } from "../../core/feature.ts";
import { kcdCommand } from "./command.ts";
import { kcdHelp, kcdLabels, kcdSettingText } from "./messages/help.ts";
import { kcdText } from "./messages/play.ts";
import { kcdRefusalText } from "./messages/refusals.ts";
import { kcdSettings } from "./settings.ts";

export { passTime } from "./follow-on.ts";
export { memoryGames } from "./memory-host.ts";
export { RESULT_LIFE_MS, recordResult } from "./record-result.ts";
export { awaitsChoice, ContestantSchema, MatchSchema } from "./rules/match.ts";
export { announcement, type MatchRequest, step, withTimeoutsFirst } from "./step.ts";
export { isKcdOff } from "./switched-off.ts";

export const kcd: Feature = {
  id: "kcd",
  commands: [kcdCommand],
  messages: [kcdText, kcdRefusalText, kcdHelp, kcdLabels, kcdSettingText],
  settings: kcdSettings,
};
