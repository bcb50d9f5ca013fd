import { message, messages } from "./message.ts";

/** What each of the core's own settings is for. A feature words its settings itself. */
export const settingMeanings = messages("setting", {
  lang: message({ en: "language of replies", "zh-CN": "回复语言" }),
  game: message({ en: "game being played", "zh-CN": "游戏" }),
  die: message({ en: "faces of the default die", "zh-CN": "默认骰面数" }),
  prefix: message({ en: "! also starts a command", "zh-CN": "! 也可作指令前缀" }),
  markdown: message({ en: "Markdown and buttons on official QQ", "zh-CN": "QQ 官方机器人使用 Markdown 和按钮" }),
  bot: message({ en: "the whole bot", "zh-CN": "骰子总开关" }),
  exit: message({ en: "delete a group's data on removal", "zh-CN": "被移出群时删除群数据" }),
  family: message<{ family: string }>({ en: "the {family} commands", "zh-CN": "{family} 类指令" }),
});
