import { choiceSetting, switchSetting } from "../../core/settings/setting.ts";
import { gameText } from "./messages.ts";

/** The rules let a natural 20 or 1 decide only attacks and death saves. Many tables let it decide every roll. */
export const naturalsSetting = choiceSetting({
  key: "naturals",
  meaning: gameText.settings.naturals,
  choices: ["all", "attacks"],
  initial: "all",
});

export const restSetting = choiceSetting({
  key: "rests",
  meaning: gameText.settings.rests,
  choices: ["2024", "2014"],
  initial: "2024",
});

export const karmicSetting = switchSetting({ key: "karmic", meaning: gameText.settings.karmic, initial: "off" });
