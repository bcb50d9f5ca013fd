import { message, messages } from "../../../core/messages/message.ts";

export const percentileCardText = messages("coc.card", {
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
  tooSane: message<{ value: number; most: number }>({
    en: "SAN {value} is above its maximum of {most}. To lower it: .st SAN {most}",
    "zh-CN": "理智 {value} 高于上限 {most}，可用 .st 理智{most} 调低。",
  }),
  timesFive: message<{ typed: number; stored: number }>({
    en: "The stats were read as ×5 values, so {typed} is stored as {stored}. If they really are that high, set them one at a time.",
    "zh-CN": "属性已按 ×5 后的数值读取，如 {typed} 记为 {stored}。如果确实这么高，请逐项录入。",
  }),
  hasMajorWound: message({ en: "Major wound", "zh-CN": "重伤" }),
  markOf: message<{ name: string }>({ en: "{name} growth mark", "zh-CN": "{name}成长标记" }),
  investigatorSkills: message({
    en: "A tick is a growth mark. The small figures are the hard and extreme targets.",
    "zh-CN": "打勾是成长标记，小字是困难和极难成功的目标值。",
  }),
  agentSkills: message({
    en: "A tick marks a skill that failed, and will improve with .en",
    "zh-CN": "打勾表示检定失败过，可用 .en 成长。",
  }),
  keepsGame: message({
    en: "Its skills and base values are still CoC's. For Delta Green's, set the rule on an empty card.",
    "zh-CN": "技能名和基础值仍按 CoC。要用绿色三角洲的，请在空卡上设置房规。",
  }),
});
