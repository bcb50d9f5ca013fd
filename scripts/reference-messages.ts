import { message, messages, wording } from "../src/core/messages/message.ts";

/** The frame of the command reference in `docs/`. */
export const referenceText = messages("reference", {
  path: wording({ en: "docs/commands.md", "zh-CN": "docs/commands.zh-CN.md" }),
  title: message({ en: "Commands", "zh-CN": "指令一览" }),
  introduction: message({
    en: "A command starts with `.`, `。` or `/`. Case, full-width marks and traditional characters make no difference. On Discord, use the slash command, or `/do` with any typed command. `.help` gives the same text in chat. [中文](commands.zh-CN.md)",
    "zh-CN":
      "指令以 `.`、`。` 或 `/` 开头，不区分大小写、全半角和繁简体。在 Discord 上请用斜杠指令，或用 `/do` 发送任意文字指令。聊天里发送 `.help` 也能看到同样的说明。[English](commands.md)",
  }),
  exampleColumns: wording({
    en: ["Example", "Does"],
    "zh-CN": ["示例", "作用"],
  }),
  alsoTyped: message({ en: "Also typed: ", "zh-CN": "也可写作：" }),
  slash: message({ en: "Discord: ", "zh-CN": "Discord：" }),
  switchedBy: message({ en: "Switch: ", "zh-CN": "开关：" }),
  settings: message({ en: "Settings", "zh-CN": "设置" }),
  settingsIntroduction: message({
    en: "An admin changes these with `.config KEY VALUE`, and `.config KEY reset` returns one to its default. The operator [sets the defaults](settings.md#defaults).",
    "zh-CN":
      "管理员用 `.config 名称 值` 修改，用 `.config 名称 reset` 恢复默认。骰主可以[修改默认值](settings.zh-CN.md#默认值)。",
  }),
  settingColumns: wording({
    en: ["Key", "Meaning", "Values", "Default"],
    "zh-CN": ["名称", "含义", "可选值", "默认"],
  }),
  follows: wording({
    en: new Map([
      ["lang", "the platform's"],
      ["die", "the game's"],
      ["rule", "the card's, else the game's"],
    ]),
    "zh-CN": new Map([
      ["lang", "随平台"],
      ["die", "随游戏"],
      ["rule", "随角色卡，其次随游戏"],
    ]),
  }),
  families: message({ en: "switches a family of commands", "zh-CN": "开关一类指令" }),
});
