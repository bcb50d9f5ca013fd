import type { Feature } from "../../core/feature.ts";
import { gameCheck, hiddenGameCheck } from "./game-check.ts";
import { checksHelp, checksText } from "./messages.ts";

export { hiddenCheck, openCheck } from "./check-command.ts";

export const checks: Feature = {
  id: "checks",
  commands: [gameCheck, hiddenGameCheck],
  messages: [checksText, checksHelp],
};
