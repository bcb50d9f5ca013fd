import type { Feature } from "../../core/feature.ts";
import { nameplateCommand } from "./command.ts";
import { followCards } from "./follow.ts";
import { nameplateHelp, nameplateLabels, nameplateMessages } from "./messages.ts";

/** A nameplate is a QQ group card or a Discord nickname that the bot keeps showing a character's figures. */
export const nameplates: Feature = {
  id: "nameplate",
  commands: [nameplateCommand],
  messages: [nameplateMessages, nameplateHelp, nameplateLabels],
  watcher: followCards,
};
