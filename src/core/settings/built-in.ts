import { MAX_SIDES } from "../../dice/limits.ts";
import type { GameSystem } from "../game-system.ts";
import { LOCALES, type Locale } from "../messages/locale.ts";
import { settingMeanings } from "../messages/settings.ts";
import { phrase } from "../messages/voice.ts";
import { bySpelling, choiceSetting, numberSetting, type Setting, switchSetting } from "./setting.ts";

const LANGUAGE_SPELLINGS: Readonly<Record<Locale, readonly string[]>> = {
  "zh-CN": ["zh", "cn", "zh_cn", "chinese", "中文", "简体", "简体中文", "简中"],
  "zh-TW": ["tw", "zh_tw", "zh-hk", "zh-hant", "繁体", "繁体中文", "繁中", "正体中文"],
  en: ["english", "en-us", "英文", "英语"],
};

export const langSetting = choiceSetting({
  key: "lang",
  meaning: settingMeanings.lang,
  choices: LOCALES,
  read: bySpelling(LOCALES, (locale) => LANGUAGE_SPELLINGS[locale]),
});

export const GAME_KEY = "game";

export function gameSetting(systems: readonly GameSystem[]): Setting {
  const ids = systems.map(({ id }) => id);
  return choiceSetting({
    key: GAME_KEY,
    meaning: settingMeanings.game,
    choices: ids,
    initial: ids[0],
    read: bySpelling(ids, (id) => systems.find((system) => system.id === id)?.names ?? []),
  });
}

export const dieSetting = numberSetting({
  key: "die",
  meaning: settingMeanings.die,
  min: 1,
  max: MAX_SIDES,
  followsGame: true,
});

export const botSetting = switchSetting({ key: "bot", meaning: settingMeanings.bot, initial: "on" });

const prefixSwitch = switchSetting({ key: "prefix", meaning: settingMeanings.prefix, initial: "off" });

/** Other bots answer to `!`, so a group must ask for it. It takes `! on` as well as `on`. */
export const prefixSetting: Setting<boolean> = {
  ...prefixSwitch,
  read: (typed: string): string | undefined => prefixSwitch.read(typed.replace(/^[!！]/, "") || "on"),
};

/** It is off until asked for, since QQ does not give every bot the permission. */
export const markdownSetting = switchSetting({ key: "qq.markdown", meaning: settingMeanings.markdown, initial: "off" });

export const exitSetting = switchSetting({
  key: "exit",
  meaning: settingMeanings.exit,
  initial: "off",
  operatorOnly: true,
});

export function familySwitch(family: string): Setting<boolean> {
  return switchSetting({ key: family, meaning: phrase(settingMeanings.family, { family }), initial: "on" });
}
