import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const growthText = messages("coc.growth", {
  heading: message<{ who: string }>({ en: "{who} rolls for growth", "zh-CN": "{who} 的技能成长" }),
  noGain: message({ en: "no gain", "zh-CN": "没有成长" }),
  atLimit: message({ en: "at the limit", "zh-CN": "已达上限" }),
  mastery: message<{ level: number; faces: string; before: number; after: number }>({
    en: "Reaching {level} restores SAN: 2D6={faces}, {before} → {after}",
    "zh-CN": "技能达到 {level}，恢复理智：2D6={faces}，{before} → {after}",
  }),
  masteryOwed: message<{ level: number }>({
    en: "Reaching {level} is worth 2D6 SAN, which has not been added.",
    "zh-CN": "技能达到 {level}，可恢复 2D6 理智（尚未加上）。",
  }),
  sanity: message<{ before: number; after: number }>({
    en: "SAN: {before} → {after}",
    "zh-CN": "理智：{before} → {after}",
  }),
  stale: message<{ skills: readonly string[] }>({
    en: "No longer on the card, so unmarked: {skills}",
    "zh-CN": "角色卡上已没有这些技能，标记已清除：{skills}",
  }),
  remaining: message<{ count: number }>({
    en: "{count} {count, plural, one {mark} other {marks}} left. Send .en again.",
    "zh-CN": "还剩 {count} 个标记，请再发一次 .en",
  }),
  marks: message<{ who: string; skills: readonly string[] }>({
    en: "Growth marks of {who}: {skills}",
    "zh-CN": "{who} 的成长标记：{skills}",
  }),
  noMarks: message<{ who: string }>({ en: "{who} has no growth marks.", "zh-CN": "{who} 目前没有成长标记。" }),
  edited: {
    add: message<{ count: number }>({
      en: "added {count} {count, plural, one {mark} other {marks}}.",
      "zh-CN": "已添加 {count} 个标记。",
    }),
    del: message<{ count: number }>({
      en: "removed {count} {count, plural, one {mark} other {marks}}.",
      "zh-CN": "已移除 {count} 个标记。",
    }),
    clr: message<{ count: number }>({
      en: "cleared {count} {count, plural, one {mark} other {marks}}.",
      "zh-CN": "已清除 {count} 个标记。",
    }),
  },
  nothingMarked: message({
    en: "No skill is marked for growth. Checks earn marks, or you can name the skills: .en Listen",
    "zh-CN": "还没有带成长标记的技能。检定时会自动标记，也可以直接指定，如 .en 聆听",
  }),
  neverGrows: message<{ name: string }>({
    en: "{name} does not grow by .en. Change it with .st",
    "zh-CN": "{name}不能用 .en 成长，请用 .st 修改。",
  }),
  noTest: message({
    en: "Delta Green rolls no test for growth, so give one gain: .en Alertness +1d6",
    "zh-CN": "绿色三角洲的成长不做检定，只需写一个成长值，如 .en 警觉 +1d6",
  }),
  neverMarked: message<{ name: string }>({
    en: "{name} never takes a growth mark. Nothing changed.",
    "zh-CN": "{name}不能获得成长标记，未作改动。",
  }),
  notMarked: message<{ skills: readonly string[] }>({
    en: "Not marked: {skills}. Nothing changed; .enshow lists the marks.",
    "zh-CN": "{skills}没有成长标记，未作改动。可用 .enshow 查看。",
  }),
  needsSkills: message<{ action: string }>({
    en: "Name the skills: .en{action} Listen, Climb",
    "zh-CN": "请写上技能名，如 .en{action} 侦查，心理学",
  }),
  takesNoSkills: message<{ action: string }>({
    en: ".en{action} takes no skills. To remove some marks: .endel Listen",
    "zh-CN": ".en{action} 后面不用写技能。要移除部分标记，请用 .endel 侦查",
  }),
  takesNoNumbers: message({
    en: "A mark takes only the skill's name. Set its value with .st",
    "zh-CN": "标记只需写技能名。数值请用 .st 录入。",
  }),
  tooMany: message<{ most: number }>({
    en: "Name at most {most} skills at a time.",
    "zh-CN": "一次最多写 {most} 项技能。",
  }),
  unreadable: message<{ text: string }>({
    en: 'Could not read "{text}". List skills by name, such as Listen, Climb',
    "zh-CN": "看不懂“{text}”。请列出技能名，如“侦查，心理学”。",
  }),
});

export const growthHelp = messages("coc.growth.help", {
  en: help({
    en: {
      summary: "Develop skills, and manage their growth marks",
      examples: [
        [".enadd Listen, Climb", "add marks"],
        [".endel Climb", "remove one"],
        [".enshow", "list the marks"],
        [".en", "develop every marked skill"],
        [".en Listen, Psychology", "develop these, marked or not"],
        [".en Listen +1/1d4", "gain 1 on a failed test, 1d4 on a passed one"],
        [".enclr", "clear the marks"],
      ],
      notes:
        "A success with no bonus die marks a skill; then a d100 above it, or above 95, gains 1d10. Under Delta Green a failure marks it, and it gains 1d4.",
    },
    "zh-CN": {
      summary: "技能成长，管理成长标记",
      examples: [
        [".enadd 侦查，心理学", "添加标记"],
        [".endel 侦查", "移除标记"],
        [".enshow", "查看标记"],
        [".en", "成长所有带标记的技能"],
        [".en 侦查,心理学", "成长指定的技能，不论有无标记"],
        [".en 侦查 +1/1d4", "成长检定未通过加 1，通过加 1d4"],
        [".enclr", "清除全部标记"],
      ],
      notes:
        "没用奖励骰且检定成功即获得标记；成长时 d100 大于技能值或大于 95，加 1d10。绿色三角洲则是失败时标记，直接加 1d4。",
    },
  }),
});

export const growthLabels = messages("coc.growth.slash", {
  command: label({ en: "Develop skills, and manage their growth marks", "zh-CN": ["成长", "技能成长，管理成长标记"] }),
  develop: label({
    en: "Develop the marked skills, or the ones named",
    "zh-CN": ["检定", "成长带标记的技能，或指定的技能"],
  }),
  show: label({ en: "List the growth marks", "zh-CN": ["查看标记", "查看成长标记"] }),
  add: label({ en: "Add growth marks", "zh-CN": ["添加标记", "添加成长标记"] }),
  del: label({ en: "Remove growth marks", "zh-CN": ["移除标记", "移除成长标记"] }),
  clr: label({ en: "Clear all growth marks", "zh-CN": ["清除标记", "清除全部成长标记"] }),
  skills: label({ en: "A skill, or several with commas", "zh-CN": ["技能", "技能名；多项用逗号分隔"] }),
});
