import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";

export const rollText = messages("roll", {
  heading: message<{ name: string }>({ en: "{name} rolls ", "zh-CN": "{name} 掷出 " }),
  headingWithReason: message<{ name: string; reason: string }>({
    en: "{name} rolls ({reason}) ",
    "zh-CN": "{name} 掷出（{reason}）",
  }),
  again: message({ en: "Roll again", "zh-CN": "再掷一次" }),
  laterHeading: message<{ reason: string }>({ en: "({reason}) ", "zh-CN": "（{reason}）" }),
  namesSkill: message<{ skill: string; sides: number }>({
    en: "This is a plain d{sides}. To check against the card, send .check {skill}",
    "zh-CN": "这只是普通的 d{sides}。要按角色卡检定请用 .ra {skill} 或 .check {skill}",
  }),
  useGame: message<{ game: Phrase; word: string }>({
    en: "For {game}, use .{word} (see .help {word})",
    "zh-CN": "{game}请用 .{word}，用法见 .help {word}",
  }),
  namesGame: message<{ advice: Phrase; sides: number }>({
    en: "The default d{sides} was rolled. {advice}",
    "zh-CN": "这里掷的是默认的 d{sides}。{advice}",
  }),
  namesNoDice: message<{ word: string; sides: number }>({
    en: "“{word}” names no dice here, so the default d{sides} was rolled.",
    "zh-CN": "“{word}”不是骰子的写法，所以掷了默认的 d{sides}。",
  }),
});

export const rollHelp = messages("roll.help", {
  roll: help({
    en: {
      summary: "Roll dice",
      examples: [
        [".r", "the channel's default die"],
        [".r 2d6+3 kick the door", "an expression, then a reason"],
        [".r 4d6kh3", "keep the highest three"],
        [".r adv+5", "with advantage"],
        [".r 1d20+5>=15", "compare the total"],
        [".r 10d6>=5", "count the dice of 5 or more"],
        [".r 3#d20", "three separate rounds"],
        [".r 1d20+5 attack; 1d8+3[slashing]+2d6[fire]", "two rolls, and labels"],
      ],
      notes:
        "Also kl dh dl (keep, drop), r ro (reroll), ! !! !p (explode), mi ma (at least, at most), t f (count), b2 p, 4df, 5a8, 3c8, (1d4)d6, min, max, if, ceil, round, abs.",
    },
    "zh-CN": {
      summary: "掷骰",
      examples: [
        [".r", "掷默认骰"],
        [".r 2d6+3 踹门", "表达式后面可以写原因"],
        [".r 4d6kh3", "取最高的三个"],
        [".r 优势+5", "优势骰"],
        [".r 1d20+5>=15", "比较总点数"],
        [".r 10d6>=5", "数有几个不小于 5"],
        [".r 3#d20", "分别掷三轮"],
        [".r 1d20+5 攻击; 1d8+3[挥砍]+2d6[火焰]", "一次掷两个式子，带标签"],
      ],
      notes:
        "还支持 kl dh dl（取舍）、r ro（重掷）、! !! !p（爆炸）、mi ma（上下限）、t f（计数）、b2 p、4df、5a8、3c8、(1d4)d6、min、max、if、ceil、round、abs。",
    },
  }),
});

export const rollLabels = messages("roll.slash", {
  roll: label({ en: "Roll dice", "zh-CN": ["掷骰", "掷骰子"] }),
  inFull: label({ en: "Roll dice", "zh-CN": ["投骰", "掷骰子"] }),
  expr: label({
    en: "Dice such as 2d6+3 or a saved roll, then a reason if you like",
    "zh-CN": ["表达式", "如 2d6+3 或已存的表达式，后面可以写原因"],
  }),
});
