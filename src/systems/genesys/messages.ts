import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const text = messages("ffg", {
  title: message({ en: "Star Wars and Genesys", "zh-CN": "星球大战与 Genesys" }),
  shortTitle: message({ en: "Genesys", "zh-CN": "Genesys" }),
  usage: message({
    en: "Usage: .ffg 2p 1a 2d (proficiency, ability, difficulty, challenge, boost, setback, force; 1 to 200 dice)",
    "zh-CN": "用法：.ffg 2p 1a 2d（p 熟练、a 能力、d 难度、c 挑战、b 增益、s 减益、f 原力；共 1 到 200 颗）",
  }),
  slash: label({
    en: "Star Wars and Genesys, such as 2p 1a 2d",
    "zh-CN": ["星球大战", "星球大战与 Genesys，如 2p 1a 2d"],
  }),
  failures: message<{ count: number }>({
    en: "{count, plural, one {1 failure} other {{count} failures}}",
    "zh-CN": "{count} 个失败",
  }),
  symbols: {
    advantage: message<{ count: number }>({ en: "{count} advantage", "zh-CN": "{count} 个优势" }),
    threat: message<{ count: number }>({ en: "{count} threat", "zh-CN": "{count} 个威胁" }),
    triumph: message<{ count: number }>({ en: "{count} Triumph ☀", "zh-CN": "{count} 个凯旋 ☀" }),
    despair: message<{ count: number }>({ en: "{count} Despair ☠", "zh-CN": "{count} 个绝望 ☠" }),
    light: message<{ count: number }>({ en: "{count} light side ○", "zh-CN": "{count} 点光明面 ○" }),
    dark: message<{ count: number }>({ en: "{count} dark side ●", "zh-CN": "{count} 点黑暗面 ●" }),
  },
  atLeast: message<{ symbol: string; chance: string }>({
    en: "At least {symbol}: {chance}",
    "zh-CN": "至少 {symbol}：{chance}",
  }),
  help: help({
    en: {
      summary: "Roll narrative dice for Star Wars or Genesys",
      examples: [
        [".ffg 2p 1a 2d 1s", "two proficiency, an ability, two difficulty and a setback"],
        [".odds ffg 2p 1a 2d", "the exact chance of each outcome"],
        [".st pilot 2 agility 3", "after .set ffg, store ranks"],
        [".ffg pilot agility 2d", "the higher is the pool, and the lower upgrades it"],
      ],
      notes:
        "A letter is the die's initial: also c challenge, b boost and f force. On the faces, S is a success, F a failure, A an advantage and T a threat.",
    },
    "zh-CN": {
      summary: "星球大战与 Genesys 的叙事骰",
      examples: [
        [".ffg 2p 1a 2d 1s", "两颗熟练、一颗能力、两颗难度、一颗减益"],
        [".odds ffg 2p 1a 2d", "每种结果的精确概率"],
        [".st 驾驶2 敏捷3", "在 .set ffg 之后录入等级"],
        [".ffg 驾驶 敏捷 2d", "高者为骰池，低者用于升级"],
      ],
      notes: "还有 c 挑战、b 增益、f 原力。骰面上 S 是成功，F 是失败，A 是优势，T 是威胁。",
    },
  }),
});
