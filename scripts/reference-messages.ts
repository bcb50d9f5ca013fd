import { localized } from "../src/core/messages/locale.ts";

/** The frame of the command reference in `docs/`. */
export const referenceText = localized(
  {
    title: "Commands",
    introduction:
      "A command starts with `.`, `。` or `/`. Case, full-width marks and traditional characters make no difference. On Discord, use the slash command, or `/do` with any typed command. `.help` gives the same text in chat. [中文](commands.zh-CN.md)",
    exampleColumns: ["Example", "Does"],
    alsoTyped: "Also typed: ",
    slash: "Discord: ",
    switchedBy: "Switch: ",
    settings: "Settings",
    settingsIntroduction:
      "An admin changes these with `.config KEY VALUE`, and `.config KEY reset` returns one to its default. The operator [sets the defaults](settings.md#defaults).",
    settingColumns: ["Key", "Meaning", "Values", "Default"],
    follows: new Map([
      ["lang", "the platform's"],
      ["die", "the game's"],
      ["rule", "the card's, else the game's"],
    ]),
    families: "switches a family of commands",
  },
  {
    title: "指令一览",
    introduction:
      "指令以 `.`、`。` 或 `/` 开头，不区分大小写、全半角和繁简体。在 Discord 上请用斜杠指令，或用 `/do` 发送任意文字指令。聊天里发送 `.help` 也能看到同样的说明。[English](commands.md)",
    exampleColumns: ["示例", "作用"],
    alsoTyped: "也可写作：",
    slash: "Discord：",
    switchedBy: "开关：",
    settings: "设置",
    settingsIntroduction:
      "管理员用 `.config 名称 值` 修改，用 `.config 名称 reset` 恢复默认。骰主可以[修改默认值](settings.md#defaults)。",
    settingColumns: ["名称", "含义", "可选值", "默认"],
    follows: new Map([
      ["lang", "随平台"],
      ["die", "随游戏"],
      ["rule", "随角色卡，其次随游戏"],
    ]),
    families: "开关一类指令",
  },
);
