import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const seatText = messages("sheet.seat", {
  calledHere: message<{ name: string }>({
    en: "Here you are {name}. Change it with .nn NAME",
    "zh-CN": "你在这里叫 {name}。改名用 .nn 名字",
  }),
  nowCalled: message<{ who: string; name: string }>({
    en: "{who} is now {name} here.",
    "zh-CN": "{who} 在这里改叫 {name} 了。",
  }),
  calledOwnName: message<{ name: string }>({ en: "Here you are {name}.", "zh-CN": "你在这里叫 {name}。" }),
  cardNamed: message<{ name: string }>({
    en: "Your card had no name, so it is called {name} too.",
    "zh-CN": "角色卡还没有名字，也命名为「{name}」了。",
  }),
  keeperIs: message<{ name: string }>({ en: "The keeper is {name}.", "zh-CN": "现在的守秘人是 {name}。" }),
  keeperNow: message<{ name: string }>({
    en: "{name} is now the keeper, and can change players' cards, as in .st hp-1 @player",
    "zh-CN": "{name} 成为了守秘人，可以修改玩家的角色卡，如 .st hp-1 @玩家",
  }),
  noKeeper: message({ en: "There is no keeper. Take the seat with .kp", "zh-CN": "现在没有守秘人，发 .kp 即可担任。" }),
  keeperCleared: message({ en: "The keeper's seat is empty again.", "zh-CN": "守秘人已卸任。" }),
  keeperOnly: message({
    en: "Only the keeper or an admin can name a keeper or clear the seat. Anyone can take an empty seat with .kp",
    "zh-CN": "只有守秘人或管理员能指定或撤下守秘人。没有守秘人时，任何人都可以发 .kp 担任。",
  }),
  keeperUsage: message({ en: "Try .kp, .kp @player or .kp clr", "zh-CN": "用法：.kp、.kp @玩家、.kp clr" }),
  keeperInGroups: message({
    en: "A private chat has no keeper. Send .kp in the group.",
    "zh-CN": "私聊里没有守秘人，请在群里发 .kp",
  }),
});

export const seatLabels = messages("sheet.slash.seat", {
  nn: label({ en: "Show or set your name in this channel", "zh-CN": ["称呼", "查看或设置你在这里的称呼"] }),
  nick: label({ en: "Up to 32 characters", "zh-CN": ["名字", "最多 32 个字"] }),
  clearNick: label({ en: "Go back to your card's name, or your own", "zh-CN": ["清除", "改回卡名或本名"] }),
  kp: label({ en: "Take the keeper's seat, or see who has it", "zh-CN": ["守秘人", "担任守秘人，或查看是谁"] }),
  keeper: label({ en: "Make this player the keeper", "zh-CN": ["玩家", "指定这位玩家为守秘人"] }),
  clearKeeper: label({ en: "Clear the seat", "zh-CN": ["清除", "撤下守秘人"] }),
});
