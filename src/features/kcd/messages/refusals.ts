import { message, messages } from "../../../core/messages/message.ts";

export const kcdRefusalText = messages("kcd.refusal", {
  unknownWord: message({
    en: "After .kcd comes one of: help, new, join, bot, leave, start, roll, keep, bank, status, end, rank.",
    "zh-CN": ".kcd 后面可接：帮助、开局、加入、人机、退出、开始、投掷、保留、停止、状态、结束、排行。",
  }),
  nothingAfter: message({
    en: "That game command takes nothing after it. The game's settings are under .config",
    "zh-CN": "这条游戏指令后面不用加内容。游戏设置请用 .config 修改。",
  }),
  computerSeated: message({ en: "The computer is already in this game.", "zh-CN": "电脑玩家已经在本局里了。" }),
  noGame: message({
    en: "There is no dice game here. Open one with /kcd new",
    "zh-CN": "这里没有进行中的骰子游戏。发送“骰子开局”来一局。",
  }),
  lobbyOpen: message({
    en: "A lobby is already open here. Join it with /kcd join",
    "zh-CN": "已经有人开局了，发送“骰子加入”参加。",
  }),
  underWay: message({
    en: "A game is already under way here. /kcd status shows it; its host or an admin can /kcd end it.",
    "zh-CN": "已有一局在进行。发送“骰子状态”查看，房主或管理员可发送“骰子结束”。",
  }),
  alreadyJoined: message({ en: "You are already in this game.", "zh-CN": "你已经在本局里了。" }),
  notJoined: message({ en: "You are not in this game.", "zh-CN": "你没有参加本局。" }),
  tooLateToJoin: message({
    en: "This game has started. You can join the next one.",
    "zh-CN": "本局已经开始，请等下一局。",
  }),
  tooLateToLeave: message({
    en: "The game has started, so nobody can leave. Its host or an admin can /kcd end it.",
    "zh-CN": "开始后不能退出。房主或管理员可发送“骰子结束”。",
  }),
  tooFew: message({
    en: "It takes at least two players. Others can join with /kcd join, or /kcd bot adds the computer.",
    "zh-CN": "至少要两个人才能开始。其他人可发送“骰子加入”，或发送“骰子人机”和电脑对战。",
  }),
  notStarted: message({
    en: "The game has not started. Its host begins with /kcd start",
    "zh-CN": "游戏还没开始，请房主发送“骰子开始”。",
  }),
  rollFirst: message({ en: "Roll first, with /kcd roll", "zh-CN": "请先发送“骰子投掷”。" }),
  keepFirst: message({
    en: "Keep at least one scoring die first, with /kcd keep and its position.",
    "zh-CN": "请先发送序号，保留至少一颗能得分的骰子。",
  }),
  alreadyKept: message({
    en: "You have already kept dice from that roll. Now /kcd roll or /kcd bank",
    "zh-CN": "这一掷已经选过了。请发送“骰子投掷”或“骰子停止”。",
  }),
  noPositions: message({
    en: "List the position of each die to keep, such as /kcd keep 1 3 5",
    "zh-CN": "请逐个写出要保留的骰子序号，如“骰子保留 1 3 5”。",
  }),
  stale: message({
    en: "That button is out of date. /kcd status shows the game as it stands.",
    "zh-CN": "这个按钮已过期。用 /kcd status 查看最新局面。",
  }),
  hostStarts: message<{ name: string }>({
    en: "Only the host, {name}, can start the game.",
    "zh-CN": "只有房主 {name} 能开始游戏。",
  }),
  hostEnds: message<{ name: string }>({
    en: "Only the host, {name}, or an admin can end the game.",
    "zh-CN": "只有房主 {name} 或管理员能结束本局。",
  }),
  notYourTurn: message<{ name: string }>({ en: "It is {name}'s turn.", "zh-CN": "现在是 {name} 的回合。" }),
  full: message<{ most: number }>({
    en: "The lobby is full at {most} players.",
    "zh-CN": "人已满，本局最多 {most} 人。",
  }),
  noSuchDie: message<{ position: number; hand: number }>({
    en: "There is no die [{position}]: {hand, plural, =1 {the only position is 1} other {positions run from 1 to {hand}}}. Choose again.",
    "zh-CN": "没有 [{position}] 号骰子，序号{hand, plural, =1 {只有 1} other {是 1 到 {hand}}}。请重选。",
  }),
  twice: message<{ position: number }>({
    en: "Die [{position}] is listed twice. Choose again, by position and not by face.",
    "zh-CN": "序号 [{position}] 重复了。请按序号重选，不是按点数。",
  }),
  notScoring: message<{ dice: string }>({
    en: "{dice} would not score, and every kept die must. Choose again, by position and not by face.",
    "zh-CN": "{dice} 不能得分，保留的每颗骰子都要得分。请按序号重选，不是按点数。",
  }),
});
