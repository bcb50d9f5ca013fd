import type { Locale } from "../../core/messages/locale.ts";
import { message, messages } from "../../core/messages/message.ts";

/** Each language is named in itself, for a reader who knows no other. */
export const LANGUAGE_NAMES: Readonly<Record<Locale, string>> = { "zh-CN": "简体", "zh-TW": "繁體", en: "English" };

export const pageText = messages("page.shell", {
  parts: {
    roll: {
      name: message({ en: "Roll", "zh-CN": "掷骰" }),
      lead: message({ en: "Tap dice into the tray, or type any expression.", "zh-CN": "点选骰子，或直接输入表达式。" }),
    },
    odds: {
      name: message({ en: "Odds", "zh-CN": "概率" }),
      lead: message({
        en: "The exact chance of every result, as you type.",
        "zh-CN": "边输入，边算出每个结果的精确概率。",
      }),
    },
    experiment: {
      name: message({ en: "Experiment", "zh-CN": "实验" }),
      lead: message({
        en: "Really roll it, up to a million times, and compare with the theory.",
        "zh-CN": "真的掷上最多一百万次，再与理论对照。",
      }),
    },
    bot: {
      name: message({ en: "Try the bot", "zh-CN": "试用骰子" }),
      lead: message({
        en: "The real bot, running in this tab. Play both sides of the table.",
        "zh-CN": "和群里一样的骰子，你可以分饰两名玩家。",
      }),
    },
    seal: {
      name: message({ en: "Check a seal", "zh-CN": "验证封印" }),
      lead: message({
        en: "Make sure that a hidden roll was not changed before it was revealed.",
        "zh-CN": "确认暗骰在揭晓之前没有被改过。",
      }),
    },
    commands: {
      name: message({ en: "Commands", "zh-CN": "指令" }),
      lead: message({
        en: "All that the bot understands. Pick an example to try it.",
        "zh-CN": "骰子的全部指令。点击示例即可试用。",
      }),
    },
    cards: {
      name: message({ en: "Cards", "zh-CN": "角色卡" }),
      lead: message({
        en: "Change a value here, and your next roll in chat uses it.",
        "zh-CN": "在这里改好，群里下一次掷骰就会用上。",
      }),
    },
    import: {
      name: message({ en: "Import", "zh-CN": "导入" }),
      lead: message({ en: "Bring a character from a file or from text.", "zh-CN": "从文件或文本导入角色。" }),
    },
    logs: {
      name: message({ en: "Logs", "zh-CN": "日志" }),
      lead: message({
        en: "Read, search and export the sessions that you played in.",
        "zh-CN": "阅读、搜索、导出你参加过的团。",
      }),
    },
    table: {
      name: message({ en: "Table", "zh-CN": "团务" }),
      lead: message({
        en: "For the keeper: the party, non-players, decks and settings.",
        "zh-CN": "给 KP 看：队伍、NPC、牌堆和设置。",
      }),
    },
    setup: {
      name: message({ en: "Set-up", "zh-CN": "部署" }),
      lead: message({
        en: "For whoever runs this bot: sign in, and connect Discord or QQ.",
        "zh-CN": "给骰主看：登录后接入 QQ 或 Discord。",
      }),
    },
  },
  areas: {
    dice: message({ en: "Dice", "zh-CN": "工具" }),
    desk: message({ en: "My desk", "zh-CN": "我的" }),
    operator: message({ en: "Set-up", "zh-CN": "部署" }),
  },
  switches: message({ en: "Language and theme", "zh-CN": "语言和主题" }),
  navigation: message({ en: "Parts of the page", "zh-CN": "页面导航" }),
  skip: message({ en: "Skip to the content", "zh-CN": "跳到正文" }),
  themes: {
    light: message({ en: "Switch to the light theme", "zh-CN": "切换到浅色" }),
    dark: message({ en: "Switch to the dark theme", "zh-CN": "切换到深色" }),
  },
  footer: message({
    en: "Dice and odds are worked out in your browser. Only the parts that you sign in to send the server what you type.",
    "zh-CN": "掷骰和计算都在你的浏览器里完成，只有需要登录的页面会把输入的内容发给服务器。",
  }),
  view: message({ en: "View", "zh-CN": "查看" }),
  loading: message({ en: "Loading…", "zh-CN": "加载中…" }),
  working: message({ en: "Working…", "zh-CN": "计算中…" }),
  failed: message({
    en: "This part could not be loaded. Check the connection, then reload.",
    "zh-CN": "这部分加载失败，请检查网络后刷新。",
  }),
  unanswered: message({
    en: "The server did not answer. Check the connection, then try again.",
    "zh-CN": "服务器没有应答，请检查网络后重试。",
  }),
  retry: message({ en: "Try again", "zh-CN": "重试" }),
  reload: message({ en: "Reload", "zh-CN": "刷新" }),
  workFailed: message({
    en: "The calculation stopped unexpectedly. Reload the page and try again.",
    "zh-CN": "计算意外中断，请刷新页面后重试。",
  }),
  unknownName: message({
    en: "This is not dice notation. Names from a character card work only in chat.",
    "zh-CN": "无法识别这里的写法。角色卡上的属性名只能在聊天中使用。",
  }),
  copyLink: message({ en: "Copy link", "zh-CN": "复制链接" }),
  copied: message({ en: "Copied", "zh-CN": "已复制" }),
  copyByHand: message({ en: "Copy this:", "zh-CN": "请手动复制：" }),
  exportCsv: message({ en: "Export CSV", "zh-CN": "导出 CSV" }),
  expression: message<{ number: number }>({ en: "Expression {number}", "zh-CN": "表达式 {number}" }),
  remove: message<{ number: number }>({ en: "Remove expression {number}", "zh-CN": "删除表达式 {number}" }),
  add: message({ en: "+ Compare with another", "zh-CN": "+ 添加对比" }),
});
