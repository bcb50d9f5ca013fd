import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const secondChanceText = messages("coc.secondChance", {
  pushButton: message({ en: "Push", "zh-CN": "孤注一掷" }),
  luckButton: message<{ points: number }>({ en: "Spend {points} Luck", "zh-CN": "花费 {points} 点幸运" }),
  pushed: message<{ who: string; check: string }>({
    en: "{who} pushes the {check}",
    "zh-CN": "{who} 孤注一掷，重掷{check}",
  }),
  pushFailed: message({ en: "The keeper decides what it costs.", "zh-CN": "后果由守秘人决定。" }),
  spent: message<{ who: string; points: number; check: string; roll: number }>({
    en: "{who} spends {points} Luck on the {check}, which rolled {roll}",
    "zh-CN": "{who} 为{check}花费 {points} 点幸运（原为 {roll}）",
  }),
  luckLeft: message<{ before: number; after: number }>({
    en: "Luck: {before} → {after}",
    "zh-CN": "幸运：{before} → {after}",
  }),
  stillShort: message<{ points: number }>({ en: "It is still {points} short.", "zh-CN": "还差 {points} 点。" }),
  bars: {
    fumble: message({
      en: "A fumble stands: it cannot be pushed, or bought off with Luck.",
      "zh-CN": "大失败不能孤注一掷，也不能花费幸运。",
    }),
    pushed: message({
      en: "That check has been pushed, so its result stands.",
      "zh-CN": "这次检定已经孤注一掷过了，结果不能再改。",
    }),
    spent: message({
      en: "Luck has been spent on that check, so it cannot be pushed.",
      "zh-CN": "这次检定已经花费过幸运，不能再孤注一掷。",
    }),
    luckOrSanity: message({
      en: "Luck and Sanity checks cannot be pushed, or changed with Luck.",
      "zh-CN": "幸运检定和理智检定不能孤注一掷，也不能花费幸运。",
    }),
    combat: message({
      en: "Combat checks cannot be pushed. You can spend Luck: .luck",
      "zh-CN": "战斗检定不能孤注一掷，但可以用 .luck 花费幸运。",
    }),
    outOfReach: message({
      en: "At that check's difficulty, this cannot change the result.",
      "zh-CN": "以这次检定的难度，这样做改变不了结果。",
    }),
  },
  nothingFailed: message({
    en: "You have no failed check to change. It must be your latest check, within the hour: one open .ra roll, not a Sanity, opposed or combined check.",
    "zh-CN": "你没有可补救的检定。只限一小时内最近一次未通过的单项 .ra 明骰，理智、对抗和联合检定除外。",
  }),
  staleButton: message({
    en: "That button is for someone else's check, or one that is settled. Nothing changed.",
    "zh-CN": "这个按钮属于别人的检定，或检定已经了结，未作改动。",
  }),
  otherRule: message({
    en: "Only Call of Cthulhu has pushing and spending Luck, and its rules are not in force here.",
    "zh-CN": "孤注一掷和花费幸运是克苏鲁的呼唤的规则，当前房规不适用。",
  }),
  otherCard: message({
    en: "That check was made with another card. Nothing changed.",
    "zh-CN": "那次检定用的是另一张角色卡，未作改动。",
  }),
  ownOnly: message({
    en: "This is the player's own choice: they must send it themselves.",
    "zh-CN": "这要由玩家自己决定，请对方自己发指令。",
  }),
  luckUsage: message({
    en: "Send .luck to spend just enough, or give a number: .luck 7. To check Luck: .ra Luck",
    "zh-CN": "发送 .luck 花费刚好够用的幸运，或写明点数，如 .luck 7。幸运检定请用 .ra 幸运",
  }),
  noLuck: message({
    en: "Your card has no Luck. Set it first: .st Luck 50",
    "zh-CN": "角色卡上还没有幸运。请先录入，如 .st 幸运50",
  }),
  notEnough: message<{ points: number; luck: number }>({
    en: "That takes {points} Luck, and you have {luck}. Nothing changed.",
    "zh-CN": "需要 {points} 点幸运，你只有 {luck} 点，不够，未作改动。",
  }),
  tooMuch: message<{ roll: number; most: number }>({
    en: "The roll is {roll}, so you can spend at most {most}. Nothing changed.",
    "zh-CN": "点数是 {roll}，最多只能花费 {most} 点，未作改动。",
  }),
});

export const secondChanceHelp = messages("coc.secondChance.help", {
  push: help({
    en: {
      summary: "Push your last failed check",
      examples: [[".push", "roll it again, once, with the same target and dice"]],
      notes: "Not for Luck, SAN, combat or a fumble, nor once Luck has been spent on it.",
    },
    "zh-CN": {
      summary: "孤注一掷：重掷刚才失败的检定",
      examples: [[".push", "目标值和奖惩骰不变，只能重掷一次"]],
      notes: "幸运、理智、战斗检定和大失败不能孤注一掷；花费过幸运的也不能。",
    },
  }),
  luck: help({
    en: {
      summary: "Spend Luck on your last failed check",
      examples: [
        [".luck 3", "lower the roll by 3"],
        [".luck", "just enough to pass"],
      ],
      notes: "Not after a push or a fumble, nor for Luck or SAN. It earns no growth mark, and buys no critical.",
    },
    "zh-CN": {
      summary: "花费幸运，补救刚才失败的检定",
      examples: [
        [".luck 3", "花费 3 点，点数减 3"],
        [".luck", "花费刚好够通过的点数"],
      ],
      notes: "孤注一掷、大失败、幸运和理智检定不能花费幸运。不获得成长标记，也换不来大成功。",
    },
  }),
});

export const secondChanceLabels = messages("coc.secondChance.slash", {
  push: label({ en: "Push your last failed check", "zh-CN": ["孤注一掷", "重掷刚才失败的检定"] }),
  luck: label({ en: "Spend Luck on your last failed check", "zh-CN": ["花费幸运", "花费幸运，补救刚才失败的检定"] }),
  points: label({ en: "How much; just enough to pass if left out", "zh-CN": ["点数", "花费多少；不填则刚好够通过"] }),
});
