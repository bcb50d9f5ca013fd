import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const panelText = messages("panel", {
  heading: message({ en: "Rolls for this table:", "zh-CN": "本桌常用的掷骰：" }),
  tooMany: message<{ most: number }>({
    en: "A panel holds at most {most} rolls.",
    "zh-CN": "一个面板最多放 {most} 个掷骰。",
  }),
  tooLong: message<{ most: number }>({
    en: "A button holds at most {most} characters.",
    "zh-CN": "一个按钮最多 {most} 个字。",
  }),
  called: message<{ name: string; check: string }>({
    en: "{name} calls for a check: {check}\nEach player rolls their own with .rc {check}",
    "zh-CN": "{name} 要求检定：{check}\n请各自发送 .rc {check}",
  }),
  calledInitiative: message<{ name: string }>({
    en: "{name} calls for initiative.\nEach player rolls their own with .ri",
    "zh-CN": "{name} 要求掷先攻。\n请各自发送 .ri",
  }),
  notARoll: message<{ word: string }>({
    en: '"{word}" is a command that a button cannot hold. Give dice, a check, a save, an attack or initiative.',
    "zh-CN": "“{word}”这条指令不能放进按钮。按钮里可以放骰子、检定、豁免、攻击或先攻。",
  }),
  roll: message({ en: "Roll mine", "zh-CN": "我来检定" }),
  whichCheck: message({
    en: "Name the check, as in .call Listen",
    "zh-CN": "请写明检定什么，如 .call 聆听",
  }),
});

export const panelHelp = messages("panel.help", {
  panel: help({
    en: {
      summary: "Post buttons for common rolls",
      examples: [
        [".panel", "the usual dice"],
        [".panel 1d20+5 attack; 2d6+3 damage", "your own rolls"],
        [".panel check Stealth; ri", "checks, saves, attacks and initiative, on the presser's card"],
      ],
      notes: "A button rolls for whoever presses it. Where there are no buttons, the rolls are listed.",
    },
    "zh-CN": {
      summary: "发出常用掷骰的按钮",
      examples: [
        [".panel", "常用的骰子"],
        [".panel 1d20+5 攻击; 2d6+3 伤害", "自定的掷骰"],
        [".panel ra 侦查; ra 聆听", "用按按钮的人的角色卡检定"],
      ],
      notes: "谁按按钮就为谁掷骰。没有按钮的平台会列出指令。",
    },
  }),
  call: help({
    en: { summary: "Ask everyone for a check", examples: [[".call Listen", "each player rolls on their own card"]] },
    "zh-CN": { summary: "请大家做检定", examples: [[".call 聆听", "每位玩家用自己的角色卡检定"]] },
  }),
});

export const panelLabels = messages("panel.slash", {
  panel: label({ en: "Post buttons for common rolls", "zh-CN": ["掷骰面板", "发出常用掷骰的按钮"] }),
  rolls: label({ en: "Rolls with ; between them", "zh-CN": ["掷骰", "用分号隔开的表达式"] }),
  call: label({ en: "Ask everyone for a check", "zh-CN": ["要求检定", "请大家做检定"] }),
  check: label({ en: "A skill, with a difficulty if you like", "zh-CN": ["检定", "技能，可以带难度"] }),
});
