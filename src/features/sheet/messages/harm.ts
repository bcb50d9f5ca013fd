import { message, messages } from "../../../core/messages/message.ts";

export const harmText = messages("sheet.harm", {
  majorWound: message({
    en: "Major wound: roll CON to stay conscious.",
    "zh-CN": "重伤：需通过体质检定才能保持清醒。",
  }),
  maybeMajorWound: message<{ most: number }>({
    en: "A major wound if maximum HP is {most} or less. The card has no maximum: set it with .st hpmax",
    "zh-CN": "若生命值上限不超过 {most}，这是一次重伤。卡上没有上限，可用 .st hpmax 录入。",
  }),
  woundHealed: message({
    en: "Back to half HP or more: the major wound has healed.",
    "zh-CN": "生命值回到一半以上，重伤解除。",
  }),
  killed: message({
    en: "Beyond a major wound: one blow of more than maximum HP kills.",
    "zh-CN": "不止是重伤：单次伤害超过生命值上限，当场死亡。",
  }),
  dying: message({ en: "0 HP with a major wound: dying.", "zh-CN": "生命值归零且身受重伤：濒死。" }),
  unconscious: message({ en: "0 HP: unconscious.", "zh-CN": "生命值归零：昏迷。" }),
  agentUnconscious: message({ en: "2 HP or fewer: unconscious.", "zh-CN": "生命值不高于 2：昏迷。" }),
  agentDead: message({ en: "0 HP: dead.", "zh-CN": "生命值归零：死亡。" }),
  absorbed: message<{ amount: number }>({ en: "Temporary HP took {amount}.", "zh-CN": "临时生命抵消了 {amount} 点。" }),
  down: message({
    en: "0 HP: unconscious. Roll death saves with .ds",
    "zh-CN": "生命值归零：昏迷。用 .ds 进行死亡豁免。",
  }),
  failedSaves: message<{ count: number }>({
    en: "Damage at 0 HP fails a death save: {count}/3 failures.",
    "zh-CN": "生命值为 0 时受伤，计死亡豁免失败：已失败 {count}/3。",
  }),
  dead: message({ en: "Three failed death saves: dead.", "zh-CN": "死亡豁免失败三次：死亡。" }),
  killedOutright: message({
    en: "The damage beyond 0 HP reached maximum HP: dead.",
    "zh-CN": "溢出的伤害达到生命值上限：当场死亡。",
  }),
  revived: message({ en: "Conscious again. Death saves are reset.", "zh-CN": "恢复意识，死亡豁免清零。" }),
});
