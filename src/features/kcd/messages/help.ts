import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const kcdHelp = messages("kcd.help", {
  section: message({ en: "Tavern", "zh-CN": "游戏" }),
  page: help({
    en: {
      summary: "A push-your-luck dice game for the group",
      examples: [
        [".kcd help", "the rules, and every command of the game"],
        [".kcd new", "open a lobby for others to join"],
        [".kcd bot", "add a computer player, so that you can play alone"],
        [".kcd rank", "this channel's wins, games and best turns"],
      ],
    },
    "zh-CN": {
      summary: "多人骰子游戏：见好就收，还是再掷一把",
      examples: [
        ["骰子帮助", "规则和全部游戏指令"],
        ["骰子开局", "开一局，等其他人加入"],
        ["骰子人机", "加一位电脑玩家，一个人也能玩"],
        ["骰子排行", "本群的胜场、局数和单回合最高分"],
      ],
    },
  }),
  rules: message<{ target: number }>({
    en: [
      "The KCD dice game: the first to bank {target} points wins.",
      "Roll six dice and keep at least one that scores. Then roll the rest, or bank the turn's points.",
      "A roll with nothing to score is a bust: the turn's points are lost, as they are if you take too long.",
      "Keep every die for hot dice, and roll all six again.",
      "",
      "Scoring, within one roll:",
      "a 1: 100, a 5: 50",
      "three 1s: 1000, three of another face: face × 100",
      "four, five, six alike: the triple × 2, × 4, × 8",
      "1 to 6, or three different pairs: 1500",
      "",
      "/kcd new, join, leave, start: set up a game",
      "/kcd bot: add a computer player",
      "/kcd roll: roll the dice in hand",
      "/kcd keep 1 3 5: keep dice by position, not by face",
      "/kcd bank: take the points and pass the turn",
      "/kcd status, end, rank: see it, stop it, see who has won",
    ].join("\n"),
    "zh-CN": [
      "KCD 骰子游戏：先存到 {target} 分者胜。",
      "掷六颗骰子，至少保留一颗能得分的，再选择掷剩下的或停止存分。",
      "掷不出分就是爆骰，本回合的分数作废；久不操作也会作废。",
      "手里的骰子全部保留就是热骰，可以再掷六颗。",
      "",
      "计分（只算同一掷）：",
      "单个 1 得 100，单个 5 得 50",
      "三个 1 得 1000，其他三同得点数 × 100",
      "四同、五同、六同：三同的 2、4、8 倍",
      "1 到 6 的顺子，或三个不同的对子：1500",
      "",
      "骰子开局、骰子加入、骰子退出、骰子开始：组局",
      "骰子人机：加一位电脑玩家",
      "骰子投掷：掷手里的骰子",
      "135 或 骰子保留 1 3 5：按序号保留，不是按点数",
      "骰子停止：存分，轮到下一位",
      "骰子状态、骰子结束、骰子排行：看局面、结束本局、看战绩",
    ].join("\n"),
  }),
});

export const kcdSettingText = messages("kcd.setting", {
  target: message({ en: "winning score", "zh-CN": "获胜分数" }),
  players: message({ en: "most players", "zh-CN": "人数上限" }),
  timeout: message({ en: "seconds per move", "zh-CN": "每步秒数" }),
  hints: message({ en: "bust and bank hints", "zh-CN": "爆骰概率提示" }),
});

export const kcdLabels = messages("kcd.slash", {
  game: label({ en: "A push-your-luck dice game for the group", "zh-CN": ["骰子游戏", "多人骰子游戏"] }),
  positions: label({
    en: "Their positions, not their faces, such as 1 3 5",
    "zh-CN": ["序号", "骰子的序号而非点数，如 1 3 5"],
  }),
  help: label({ en: "Show the rules", "zh-CN": ["帮助", "查看规则"] }),
  new: label({ en: "Open a lobby", "zh-CN": ["开局", "开一局，等其他人加入"] }),
  join: label({ en: "Join the lobby", "zh-CN": ["加入", "加入本局"] }),
  bot: label({ en: "Add a computer player", "zh-CN": ["人机", "加一位电脑玩家"] }),
  leave: label({ en: "Leave before the game starts", "zh-CN": ["退出", "在开始前退出"] }),
  start: label({ en: "Start the game, as its host", "zh-CN": ["开始", "由房主开始游戏"] }),
  roll: label({ en: "Roll the dice in hand", "zh-CN": ["投掷", "掷手里的骰子"] }),
  keep: label({ en: "Keep dice that score", "zh-CN": ["保留", "保留能得分的骰子"] }),
  bank: label({ en: "Take the turn's points and pass the turn", "zh-CN": ["停止", "存下本回合的分数，轮到下一位"] }),
  status: label({ en: "Show the scores and the turn", "zh-CN": ["状态", "查看比分和当前回合"] }),
  end: label({ en: "End the game, as its host or an admin", "zh-CN": ["结束", "由房主或管理员结束本局"] }),
  rank: label({
    en: "Show this channel's wins, games and best turns",
    "zh-CN": ["排行", "查看这里的胜场、局数和单回合最高分"],
  }),
});
