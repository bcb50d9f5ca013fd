import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const healthText = localized(
  {
    tally: (successes: number, failures: number): string => `Successes ${successes}/3, failures ${failures}/3`,
    standings: {
      dying: (tally: string): string => tally,
      stable: (tally: string): string => `${tally}. Stable at 0 HP.`,
      dead: (tally: string): string => `${tally}. Dead.`,
    },
    revived: "Back up with 1 HP.",
    status: (who: string, standing: string): string => `${who} · Death saves\n${standing}`,
    rested: (who: string, hp: number, max: number): string =>
      `${who} finishes a long rest. HP ${hp === max ? "" : `${hp} → `}${max}/${max}`,
    temporaryEnded: (points: number): string => `${points} temporary HP ended.`,
    savesCleared: "Death saves cleared.",
    noHitPoints: "The card has no hit points. Set them first: .st hp:20 hpmax:20",
    noMaximum: "The card has no maximum HP to rest up to. Set it first: .st hpmax:20",
    notDying: (name: string, hp: number): string => `${name} has ${hp} HP. Death saves are made only at 0 HP.`,
    stable: (name: string): string => `${name} is stable, and makes no more death saves unless hurt again.`,
    dead: (name: string): string => `${name} is dead. If they are brought back, set their HP: .st hp:1`,
    oneAtATime: "Death saves are rolled one at a time.",
    adjustUsage: "Correct one count at a time: .ds s+1, .ds f-1, or .ds reset",
    restUsage: "Send .longrest alone, or with a mention of the player who rests.",
  },
  {
    tally: (successes: number, failures: number): string => `累计成功 ${successes}/3，失败 ${failures}/3`,
    standings: {
      dying: (tally: string): string => tally,
      stable: (tally: string): string => `${tally}。伤势稳定，生命值仍为 0。`,
      dead: (tally: string): string => `${tally}。角色死亡。`,
    },
    revived: "恢复 1 点生命值，醒了过来。",
    status: (who: string, standing: string): string => `${who} 的死亡豁免\n${standing}`,
    rested: (who: string, hp: number, max: number): string =>
      `${who} 完成了长休。生命值 ${hp === max ? "" : `${hp} → `}${max}/${max}`,
    temporaryEnded: (points: number): string => `${points} 点临时生命已消失。`,
    savesCleared: "死亡豁免记录已清空。",
    noHitPoints: "角色卡上还没有生命值。请先录入，如 .st hp:20 hpmax:20",
    noMaximum: "角色卡上还没有生命值上限。请先录入，如 .st hpmax:20",
    notDying: (name: string, hp: number): string => `${name} 还有 ${hp} 点生命值。生命值为 0 时才需要死亡豁免。`,
    stable: (name: string): string => `${name} 的伤势已经稳定，再次受伤前不用做死亡豁免。`,
    dead: (name: string): string => `${name} 已经死亡。如被复活，请重设生命值：.st hp:1`,
    oneAtATime: "死亡豁免一次只能掷一轮。",
    adjustUsage: "一次只能修正一项：.ds 成功+1、.ds 失败-1 或 .ds 重置",
    restUsage: "请单独发送 .longrest，或 @ 要长休的玩家。",
  },
);

export const deathSaveHelp = help(
  {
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
  {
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
);

export const longRestHelp = help(
  { summary: "Long rest", examples: [[".longrest", "full HP; temporary HP and death saves are cleared"]] },
  { summary: "长休", examples: [[".longrest", "回满生命值，清空临时生命和死亡豁免"]] },
);

export const healthLabels = {
  deathSave: label("Make a D&D death save", "死亡豁免", "进行 D&D 死亡豁免"),
  tally: label("Show or correct the tally instead of rolling", "累计", "不掷骰，只查看或修正累计"),
  longRest: label("Take a D&D long rest", "长休", "进行 D&D 长休"),
};

export const tallyChoices = {
  stat: localized("Show", "查看"),
  success: localized("Add a success", "成功 +1"),
  fail: localized("Add a failure", "失败 +1"),
  reset: localized("Clear", "清空"),
};
