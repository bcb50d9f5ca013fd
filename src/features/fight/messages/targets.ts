import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const targetText = messages("fight.target", {
  unknown: message<{ typed: string; names: readonly string[]; more: boolean }>({
    en: '"{typed}" is not in the fight, so nothing was rolled or changed. In it: {names}{more, select, true {…} other {}}',
    "zh-CN": "战斗中没有“{typed}”，未掷骰，也未作改动。可选：{names}{more, select, true {等} other {}}",
  }),
  several: message<{ typed: string; names: readonly string[]; more: boolean }>({
    en: '"{typed}" could be {names}{more, select, true {…} other {.}} Type more of the name, or mention the player.',
    "zh-CN": "“{typed}”可能是：{names}{more, select, true {等} other {}}。请把名字写全，或 @ 玩家。",
  }),
  choose: message<{ names: readonly string[]; more: boolean }>({
    en: "Name a target: {names}{more, select, true {…} other {}}",
    "zh-CN": "请写上目标：{names}{more, select, true {等} other {}}",
  }),
  noneNamed: message({
    en: "Name a target: mention a player, or bring a non-player in with .ri or .fi",
    "zh-CN": "请写上目标：@ 玩家，或先用 .ri、.fi 让 NPC 加入战斗。",
  }),
  noFight: message<{ typed: string }>({
    en: 'There is no "{typed}", since the turn order is empty. Add entries with .ri or .fi, or mention a player.',
    "zh-CN": "先攻列表是空的，找不到“{typed}”。请先用 .ri 或 .fi 加入，或 @ 玩家。",
  }),
  tooMany: message<{ most: number }>({ en: "Name at most {most} targets.", "zh-CN": "一次最多 {most} 个目标。" }),
  tooLong: message<{ most: number }>({ en: "That is over {most} characters.", "zh-CN": "内容超过了 {most} 个字符。" }),
  keeperHarms: message<{ name: string }>({
    en: "Only the keeper (.kp) or an admin harms {name}, who is another player. Nothing was rolled or changed.",
    "zh-CN": "只有 KP（.kp）或管理员可以对玩家 {name} 造成伤害。未掷骰，也未作改动。",
  }),
  notInFight: message<{ name: string }>({
    en: "{name} is not in the fight, so only they or the keeper can change their hit points.",
    "zh-CN": "{name} 不在战斗中，只有本人或 KP 可以改动其生命值。",
  }),
  joinFirst: message({
    en: "You are not in this fight. Join it first with .ri or .fi",
    "zh-CN": "你不在这场战斗中，请先用 .ri 或 .fi 加入。",
  }),
});

export const targetLabels = messages("fight.target.slash", {
  target: label({
    en: "Names in the turn order, or @players. Put commas between several",
    "zh-CN": ["目标", "先攻列表里的名字或 @玩家，多个用逗号隔开"],
  }),
});
