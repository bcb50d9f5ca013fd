import { localized } from "../../../core/messages/locale.ts";

export const targetText = localized(
  {
    unknownSkill: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `There is no skill called "${name}". Did you mean ${near.join(", ")}?`
        : `There is no skill called "${name}". Put it on the card first: .st ${name} 50`,
    notSet: (name: string): string => `The card has no value for ${name}. Set it first: .st ${name} 50`,
    notAnAgent: (name: string): string =>
      `This card was made for Call of Cthulhu, so it has no base value for ${name}. Set one with .st ${name} 50, or start an agent with .pc new`,
    notATarget: "The damage bonus is rolled, not checked: .r 1d3+db",
    playingD20:
      "This channel plays D&D, so there is no percentile card to read. Give a number, or switch with .set coc",
    divisionByZero: "An adjustment cannot divide by 0.",
    tooLarge: "That number is too large.",
  },
  {
    unknownSkill: (name: string, near: readonly string[]): string =>
      near.length > 0
        ? `没有“${name}”这项技能。你是想说 ${near.join("、")} 吗？`
        : `没有“${name}”这项技能。请先录入角色卡，如 .st ${name} 50`,
    notSet: (name: string): string => `角色卡上还没有${name}的数值。请先录入，如 .st ${name}50`,
    notAnAgent: (name: string): string =>
      `这是一张克苏鲁的呼唤角色卡，没有${name}的基础值。请用 .st ${name}50 录入，或用 .pc new 新建特工卡。`,
    notATarget: "伤害加值不能检定，只能用来掷骰，如 .r 1d3+db",
    playingD20: "这里正在玩 D&D，没有百分骰角色卡可读。请直接写数值，或用 .set coc 切换。",
    divisionByZero: "调整值不能除以 0。",
    tooLarge: "这个数字太大了。",
  },
);
