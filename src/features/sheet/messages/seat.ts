import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const seatText = localized(
  {
    calledHere: (name: string): string => `Here you are ${name}. Change it with .nn NAME`,
    nowCalled: (who: string, name: string): string =>
      who === name ? `Here you are ${name}.` : `${who} is now ${name} here.`,
    keeperIs: (name: string): string => `The keeper is ${name}.`,
    keeperNow: (name: string): string =>
      `${name} is now the keeper, and can change players' cards, as in .st hp-1 @player`,
    noKeeper: "There is no keeper. Take the seat with .kp",
    keeperCleared: "The keeper's seat is empty again.",
    keeperOnly:
      "Only the keeper or an admin can name a keeper or clear the seat. Anyone can take an empty seat with .kp",
    keeperUsage: "Try .kp, .kp @player or .kp clr",
    keeperInGroups: "A private chat has no keeper. Send .kp in the group.",
  },
  {
    calledHere: (name: string): string => `你在这里叫 ${name}。改名用 .nn 名字`,
    nowCalled: (who: string, name: string): string =>
      who === name ? `你在这里叫 ${name}。` : `${who} 在这里改叫 ${name} 了。`,
    keeperIs: (name: string): string => `现在的守秘人是 ${name}。`,
    keeperNow: (name: string): string => `${name} 成为了守秘人，可以修改玩家的角色卡，如 .st hp-1 @玩家`,
    noKeeper: "现在没有守秘人，发 .kp 即可担任。",
    keeperCleared: "守秘人已卸任。",
    keeperOnly: "只有守秘人或管理员能指定或撤下守秘人。没有守秘人时，任何人都可以发 .kp 担任。",
    keeperUsage: "用法：.kp、.kp @玩家、.kp clr",
    keeperInGroups: "私聊里没有守秘人，请在群里发 .kp",
  },
);

export const nnHelp = help(
  {
    summary: "The name that replies call you in this channel",
    examples: [
      [".nn Ada", "set it"],
      [".nn clr", "go back to your card's name, or your own"],
    ],
  },
  {
    summary: "设置你在这里的称呼",
    examples: [
      [".nn 艾达", "设置称呼"],
      [".nn clr", "改回卡名或本名"],
    ],
  },
);

export const kpHelp = help(
  {
    summary: "The keeper, who may change players' cards",
    examples: [
      [".kp", "take the empty seat, or see who has it"],
      [".kp @player", "name another (keeper or admin)"],
      [".kp clr", "clear the seat (keeper or admin)"],
    ],
  },
  {
    summary: "守秘人，可以修改玩家的角色卡",
    examples: [
      [".kp", "没人担任时由你担任，否则查看是谁"],
      [".kp @玩家", "指定别人（守秘人或管理员）"],
      [".kp clr", "撤下守秘人（守秘人或管理员）"],
    ],
  },
);

export const seatLabels = {
  nn: label("Show or set your name in this channel", "称呼", "查看或设置你在这里的称呼"),
  nick: label("Up to 32 characters", "名字", "最多 32 个字"),
  clearNick: label("Go back to your card's name, or your own", "清除", "改回卡名或本名"),
  kp: label("Take the keeper's seat, or see who has it", "守秘人", "担任守秘人，或查看是谁"),
  keeper: label("Make this player the keeper", "玩家", "指定这位玩家为守秘人"),
  clearKeeper: label("Clear the seat", "清除", "撤下守秘人"),
};
