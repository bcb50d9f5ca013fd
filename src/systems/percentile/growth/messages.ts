import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

const marks = (count: number): string => `${count} ${count === 1 ? "mark" : "marks"}`;

export const growthText = localized(
  {
    heading: (who: string): string => `${who} rolls for growth`,
    parts: (parts: readonly string[]): string => parts.join(", "),
    noGain: "no gain",
    atLimit: "at the limit",
    mastery: (level: number, faces: readonly number[], before: number, after: number): string =>
      `Reaching ${level} restores SAN: 2D6=${faces.join("+")}, ${before} → ${after}`,
    masteryOwed: (level: number): string => `Reaching ${level} is worth 2D6 SAN, which has not been added.`,
    sanity: (before: number, after: number): string => `SAN: ${before} → ${after}`,
    stale: (skills: readonly string[]): string => `No longer on the card, so unmarked: ${skills.join(", ")}`,
    remaining: (count: number): string => `${marks(count)} left. Send .en again.`,
    marks: (who: string, skills: readonly string[]): string => `Growth marks of ${who}: ${skills.join(", ")}`,
    noMarks: (who: string): string => `${who} has no growth marks.`,
    edited: {
      add: (count: number): string => `added ${marks(count)}.`,
      del: (count: number): string => `removed ${marks(count)}.`,
      clr: (count: number): string => `cleared ${marks(count)}.`,
    },
    nothingMarked: "No skill is marked for growth. Checks earn marks, or you can name the skills: .en Listen",
    neverGrows: (name: string): string => `${name} does not grow by .en. Change it with .st`,
    neverMarked: (name: string): string => `${name} never takes a growth mark. Nothing changed.`,
    notMarked: (skills: readonly string[]): string =>
      `Not marked: ${skills.join(", ")}. Nothing changed; .enshow lists the marks.`,
    needsSkills: (action: string): string => `Name the skills: .en${action} Listen, Climb`,
    takesNoSkills: (action: string): string => `.en${action} takes no skills. To remove some marks: .endel Listen`,
    takesNoNumbers: "A mark takes only the skill's name. Set its value with .st",
    tooMany: (most: number): string => `Name at most ${most} skills at a time.`,
    unreadable: (text: string): string => `Could not read "${text}". List skills by name, such as Listen, Climb`,
  },
  {
    heading: (who: string): string => `${who} 的技能成长`,
    parts: (parts: readonly string[]): string => parts.join("，"),
    noGain: "没有成长",
    atLimit: "已达上限",
    mastery: (level: number, faces: readonly number[], before: number, after: number): string =>
      `技能达到 ${level}，恢复理智：2D6=${faces.join("+")}，${before} → ${after}`,
    masteryOwed: (level: number): string => `技能达到 ${level}，可恢复 2D6 理智（尚未加上）。`,
    sanity: (before: number, after: number): string => `理智：${before} → ${after}`,
    stale: (skills: readonly string[]): string => `角色卡上已没有这些技能，标记已清除：${skills.join("、")}`,
    remaining: (count: number): string => `还剩 ${count} 个标记，请再发一次 .en`,
    marks: (who: string, skills: readonly string[]): string => `${who} 的成长标记：${skills.join("、")}`,
    noMarks: (who: string): string => `${who} 目前没有成长标记。`,
    edited: {
      add: (count: number): string => `已添加 ${count} 个标记。`,
      del: (count: number): string => `已移除 ${count} 个标记。`,
      clr: (count: number): string => `已清除 ${count} 个标记。`,
    },
    nothingMarked: "还没有带成长标记的技能。检定时会自动标记，也可以直接指定，如 .en 聆听",
    neverGrows: (name: string): string => `${name}不能用 .en 成长，请用 .st 修改。`,
    neverMarked: (name: string): string => `${name}不能获得成长标记，未作改动。`,
    notMarked: (skills: readonly string[]): string => `${skills.join("、")}没有成长标记，未作改动。可用 .enshow 查看。`,
    needsSkills: (action: string): string => `请写上技能名，如 .en${action} 侦查，心理学`,
    takesNoSkills: (action: string): string => `.en${action} 后面不用写技能。要移除部分标记，请用 .endel 侦查`,
    takesNoNumbers: "标记只需写技能名。数值请用 .st 录入。",
    tooMany: (most: number): string => `一次最多写 ${most} 项技能。`,
    unreadable: (text: string): string => `看不懂“${text}”。请列出技能名，如“侦查，心理学”。`,
  },
);

export const growthHelp = help(
  {
    summary: "Develop skills, and manage their growth marks",
    examples: [
      [".enadd Listen, Climb", "add marks"],
      [".endel Climb", "remove one"],
      [".enshow", "list the marks"],
      [".en", "develop every marked skill"],
      [".en Listen, Psychology", "develop these, marked or not"],
      [".enclr", "clear the marks"],
    ],
    notes:
      "A success with no bonus die marks a skill; then a d100 above it, or above 95, gains 1d10. Under Delta Green a failure marks it, and it gains 1d4.",
  },
  {
    summary: "技能成长，管理成长标记",
    examples: [
      [".enadd 侦查，心理学", "添加标记"],
      [".endel 侦查", "移除标记"],
      [".enshow", "查看标记"],
      [".en", "成长所有带标记的技能"],
      [".en 侦查,心理学", "成长指定的技能，不论有无标记"],
      [".enclr", "清除全部标记"],
    ],
    notes:
      "没用奖励骰且检定成功即获得标记；成长时 d100 大于技能值或大于 95，加 1d10。绿色三角洲则是失败时标记，直接加 1d4。",
  },
);

export const growthLabels = {
  command: label("Develop skills, and manage their growth marks", "成长", "技能成长，管理成长标记"),
  develop: label("Develop the marked skills, or the ones named", "检定", "成长带标记的技能，或指定的技能"),
  show: label("List the growth marks", "查看标记", "查看成长标记"),
  add: label("Add growth marks", "添加标记", "添加成长标记"),
  del: label("Remove growth marks", "移除标记", "移除成长标记"),
  clr: label("Clear all growth marks", "清除标记", "清除全部成长标记"),
  skills: label("A skill, or several with commas", "技能", "技能名；多项用逗号分隔"),
};
