import { message, messages } from "../../../core/messages/message.ts";
import type { Phrase } from "../../../core/messages/voice.ts";

export const targetText = messages("coc.target", {
  unknownSkill: message<{ name: string }>({
    en: 'There is no skill called "{name}". Put it on the card first: .st {name} 50',
    "zh-CN": "没有“{name}”这项技能。请先录入角色卡，如 .st {name} 50",
  }),
  misspeltSkill: message<{ name: string; near: readonly string[] }>({
    en: 'There is no skill called "{name}". Did you mean {near}?',
    "zh-CN": "没有“{name}”这项技能。你是想说 {near} 吗？",
  }),
  notSet: message<{ name: string }>({
    en: "The card has no value for {name}. Set it first: .st {name} 50",
    "zh-CN": "角色卡上还没有{name}的数值。请先录入，如 .st {name}50",
  }),
  notOnNonPlayer: message<{ name: string }>({
    en: "This non-player has no {name}. Write the value after it: {name} 40",
    "zh-CN": "这个 NPC 没有{name}的数值。请直接写在后面，如 {name}40",
  }),
  notAnAgent: message<{ name: string }>({
    en: "This card was made for Call of Cthulhu, so it has no base value for {name}. Set one with .st {name} 50, or start an agent with .pc new",
    "zh-CN": "这是一张克苏鲁的呼唤角色卡，没有{name}的基础值。请用 .st {name}50 录入，或用 .pc new 新建特工卡。",
  }),
  notATarget: message({
    en: "The damage bonus is rolled, not checked: .r 1d3+db",
    "zh-CN": "伤害加值不能检定，只能用来掷骰，如 .r 1d3+db",
  }),
  otherGame: message<{ game: Phrase }>({
    en: "This channel plays {game}, so there is no percentile card to read. Give a number, or switch with .set coc",
    "zh-CN": "这里正在玩 {game}，没有百分骰角色卡可读。请直接写数值，或用 .set coc 切换。",
  }),
  badDice: message<{ most: number }>({
    en: "A target takes one term of dice that can show 1 to {most}, such as .ra Listen+1d10",
    "zh-CN": "目标值里只能加减一组骰子，且最大点数在 1 到 {most} 之间，如 .ra 侦查+1d10",
  }),
  diceOnce: message({
    en: "In a combined check, only one skill can be adjusted by dice.",
    "zh-CN": "联合检定里只能有一项技能用骰子调整。",
  }),
  divisionByZero: message({ en: "An adjustment cannot divide by 0.", "zh-CN": "调整值不能除以 0。" }),
  tooLarge: message({ en: "That number is too large.", "zh-CN": "这个数字太大了。" }),
});
