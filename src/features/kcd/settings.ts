import type { Settings } from "../../core/settings/resolve.ts";
import { numberSetting, type Setting, switchSetting } from "../../core/settings/setting.ts";
import { kcdSettingText } from "./messages/help.ts";
import type { Rules } from "./rules/match.ts";

const target = numberSetting({
  key: "kcd.target",
  meaning: kcdSettingText.target,
  min: 100,
  max: 100_000,
  initial: 4000,
});
const players = numberSetting({ key: "kcd.players", meaning: kcdSettingText.players, min: 2, max: 12, initial: 6 });
const timeout = numberSetting({ key: "kcd.timeout", meaning: kcdSettingText.timeout, min: 1, max: 240, initial: 60 });
const hints = switchSetting({ key: "kcd.hints", meaning: kcdSettingText.hints, initial: "off" });

export const kcdSettings: readonly Setting[] = [target, players, timeout, hints];

/** The rules of a match opened with these settings. It keeps them to its end, whatever is set meanwhile. */
export function rulesOf(settings: Settings): Rules {
  return {
    target: settings.get(target),
    players: settings.get(players),
    timeout: settings.get(timeout),
    hints: settings.get(hints),
  };
}
