import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const healthText = messages("dnd.health", {
  tally: message<{ successes: number; failures: number }>({
    en: "Successes {successes}/3, failures {failures}/3",
    "zh-CN": "累计成功 {successes}/3，失败 {failures}/3",
  }),
  standings: {
    stable: message<{ tally: string }>({
      en: "{tally}. Stable at 0 HP.",
      "zh-CN": "{tally}。伤势稳定，生命值仍为 0。",
    }),
    dead: message<{ tally: string }>({ en: "{tally}. Dead.", "zh-CN": "{tally}。角色死亡。" }),
  },
  revived: message({ en: "Back up with 1 HP.", "zh-CN": "恢复 1 点生命值，醒了过来。" }),
  status: message<{ who: string; standing: string }>({
    en: "{who} · Death saves\n{standing}",
    "zh-CN": "{who} 的死亡豁免\n{standing}",
  }),
  rested: message<{ who: string; hp: number; max: number }>({
    en: "{who} finishes a long rest. HP {hp} → {max}/{max}",
    "zh-CN": "{who} 完成了长休。生命值 {hp} → {max}/{max}",
  }),
  restedUnhurt: message<{ who: string; max: number }>({
    en: "{who} finishes a long rest. HP {max}/{max}",
    "zh-CN": "{who} 完成了长休。生命值 {max}/{max}",
  }),
  temporaryEnded: message<{ points: number }>({
    en: "{points} temporary HP ended.",
    "zh-CN": "{points} 点临时生命已消失。",
  }),
  savesCleared: message({ en: "Death saves cleared.", "zh-CN": "死亡豁免记录已清空。" }),
  noHitPoints: message({
    en: "The card has no hit points. Set them first: .st hp:20 hpmax:20",
    "zh-CN": "角色卡上还没有生命值。请先录入，如 .st hp:20 hpmax:20",
  }),
  noMaximum: message({
    en: "The card has no maximum HP to rest up to. Set it first: .st hpmax:20",
    "zh-CN": "角色卡上还没有生命值上限。请先录入，如 .st hpmax:20",
  }),
  notDying: message<{ name: string; hp: number }>({
    en: "{name} has {hp} HP. Death saves are made only at 0 HP.",
    "zh-CN": "{name} 还有 {hp} 点生命值。生命值为 0 时才需要死亡豁免。",
  }),
  stable: message<{ name: string }>({
    en: "{name} is stable, and makes no more death saves unless hurt again.",
    "zh-CN": "{name} 的伤势已经稳定，再次受伤前不用做死亡豁免。",
  }),
  dead: message<{ name: string }>({
    en: "{name} is dead. If they are brought back, set their HP: .st hp:1",
    "zh-CN": "{name} 已经死亡。如被复活，请重设生命值：.st hp:1",
  }),
  oneAtATime: message({ en: "Death saves are rolled one at a time.", "zh-CN": "死亡豁免一次只能掷一轮。" }),
  adjustUsage: message({
    en: "Correct one count at a time: .ds s+1, .ds f-1, or .ds reset",
    "zh-CN": "一次只能修正一项：.ds 成功+1、.ds 失败-1 或 .ds 重置",
  }),
  restUsage: message({
    en: "Send .longrest alone, or with a mention of the player who rests.",
    "zh-CN": "请单独发送 .longrest，或 @ 要长休的玩家。",
  }),
});

export const healthHelp = messages("dnd.health.help", {
  deathSave: help({
    en: {
      summary: "Death save, at 0 HP",
      examples: [
        [".ds", "roll, and keep the tally"],
        [".ds +1d4 adv", "with extra dice and advantage"],
        [".ds stat", "show the tally"],
        [".ds f+1", "correct it: s for successes, f for failures"],
        [".ds reset", "clear it"],
      ],
      notes: "Take damage with .st hp-14. Temporary HP (.st thp:7) goes first, and healing clears the tally.",
    },
    "zh-CN": {
      summary: "死亡豁免（生命值为 0 时）",
      examples: [
        [".ds", "掷骰并累计结果"],
        [".ds +1d4 优势", "附加骰子，带优势"],
        [".ds stat", "查看累计"],
        [".ds 失败+1", "手动修正成功或失败的次数"],
        [".ds 重置", "清空累计"],
      ],
      notes: "受伤用 .st hp-14，先扣临时生命（.st 临时生命:7）。得到治疗后累计清零。",
    },
  }),
  longRest: help({
    en: { summary: "Long rest", examples: [[".longrest", "full HP, spell slots and hit dice; temporary HP ends"]] },
    "zh-CN": { summary: "长休", examples: [[".longrest", "回满生命值、法术位和生命骰，清空临时生命"]] },
  }),
});

export const healthLabels = messages("dnd.health.slash", {
  deathSave: label({ en: "Make a D&D death save", "zh-CN": ["死亡豁免", "进行 D&D 死亡豁免"] }),
  tally: label({ en: "Show or correct the tally instead of rolling", "zh-CN": ["累计", "不掷骰，只查看或修正累计"] }),
  longRest: label({ en: "Take a D&D long rest", "zh-CN": ["长休", "进行 D&D 长休"] }),
});

export const tallyChoices = messages("dnd.health.tallyChoices", {
  stat: message({ en: "Show", "zh-CN": "查看" }),
  success: message({ en: "Add a success", "zh-CN": "成功 +1" }),
  fail: message({ en: "Add a failure", "zh-CN": "失败 +1" }),
  stable: message({ en: "Stabilise", "zh-CN": "伤势稳定" }),
  reset: message({ en: "Clear", "zh-CN": "清空" }),
});
