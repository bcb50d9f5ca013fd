import { localized } from "../../../core/messages/locale.ts";

export const harmText = localized(
  {
    majorWound: "Major wound: roll CON to stay conscious.",
    maybeMajorWound: (most: number): string =>
      `A major wound if maximum HP is ${most} or less. The card has no maximum: set it with .st hpmax`,
    woundHealed: "Back to half HP or more: the major wound has healed.",
    killed: "Beyond a major wound: one blow of more than maximum HP kills.",
    dying: "0 HP with a major wound: dying.",
    unconscious: "0 HP: unconscious.",
    agentUnconscious: "2 HP or fewer: unconscious.",
    agentDead: "0 HP: dead.",
    absorbed: (amount: number): string => `Temporary HP took ${amount}.`,
    down: "0 HP: unconscious. Roll death saves with .ds",
    failedSaves: (count: number): string => `Damage at 0 HP fails a death save: ${count}/3 failures.`,
    dead: "Three failed death saves: dead.",
    killedOutright: "The damage beyond 0 HP reached maximum HP: dead.",
    revived: "Conscious again. Death saves are reset.",
  },
  {
    majorWound: "重伤：需通过体质检定才能保持清醒。",
    maybeMajorWound: (most: number): string =>
      `若生命值上限不超过 ${most}，这是一次重伤。卡上没有上限，可用 .st hpmax 录入。`,
    woundHealed: "生命值回到一半以上，重伤解除。",
    killed: "不止是重伤：单次伤害超过生命值上限，当场死亡。",
    dying: "生命值归零且身受重伤：濒死。",
    unconscious: "生命值归零：昏迷。",
    agentUnconscious: "生命值不高于 2：昏迷。",
    agentDead: "生命值归零：死亡。",
    absorbed: (amount: number): string => `临时生命抵消了 ${amount} 点。`,
    down: "生命值归零：昏迷。用 .ds 进行死亡豁免。",
    failedSaves: (count: number): string => `生命值为 0 时受伤，计死亡豁免失败：已失败 ${count}/3。`,
    dead: "死亡豁免失败三次：死亡。",
    killedOutright: "溢出的伤害达到生命值上限：当场死亡。",
    revived: "恢复意识，死亡豁免清零。",
  },
);
