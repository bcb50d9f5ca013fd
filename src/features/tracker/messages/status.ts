import { message, messages } from "../../../core/messages/message.ts";

export const statusText = messages("tracker.status", {
  setting: message({
    en: "Whether the channel sees non-players' HP and AC",
    "zh-CN": "是否在群里显示 NPC 的生命值和护甲",
  }),
  bands: {
    unhurt: message({ en: "unhurt", "zh-CN": "无伤" }),
    hurt: message({ en: "hurt", "zh-CN": "受伤" }),
    bloodied: message({ en: "bloodied", "zh-CN": "浴血" }),
    down: message({ en: "down", "zh-CN": "倒下" }),
  },
  hitPoints: message<{ points: string }>({ en: "HP {points}", "zh-CN": "生命值 {points}" }),
  forTurns: message<{ name: string; turns: number }>({
    en: "{name} for {turns, plural, one {# turn} other {# turns}}",
    "zh-CN": "{name} {turns} 回合",
  }),
  concentrating: message<{ spell: string }>({ en: "concentrating on {spell}", "zh-CN": "专注于{spell}" }),
  saveOwed: message<{ dc: number }>({ en: "owes a DC {dc} save", "zh-CN": "待做 DC {dc} 专注豁免" }),
  ended: message<{ name: string }>({ en: "{name} has ended.", "zh-CN": "{name}已结束。" }),
});
