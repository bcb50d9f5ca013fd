import type { Catalogue } from "../../core/catalogue.ts";
import type { Feature } from "../../core/feature.ts";
import { botSwitch } from "./bot-switch.ts";
import { configCommand } from "./config.ts";
import { settingsHelp, settingsLabels, settingsText, switchNames } from "./messages.ts";
import { setCommand } from "./set.ts";

export { isForKeepers } from "./apply.ts";
export { describeValues, listedSettings } from "./config.ts";

/** Its commands take the games and settings that the other features declare. */
export function settingsFeature(others: Catalogue): Feature {
  return {
    id: "settings",
    commands: [setCommand(others), configCommand(others), botSwitch],
    messages: [settingsText, settingsHelp, settingsLabels, switchNames],
  };
}
