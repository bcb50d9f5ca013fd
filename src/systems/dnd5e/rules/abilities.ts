export const ABILITIES = ["力量", "敏捷", "体质", "智力", "感知", "魅力"] as const;

export type Ability = (typeof ABILITIES)[number];

/** The eighteen skills, each with the ability that it is rolled with. */
export const SKILL_ABILITIES = {
  运动: "力量",
  体操: "敏捷",
  巧手: "敏捷",
  隐匿: "敏捷",
  奥秘: "智力",
  历史: "智力",
  调查: "智力",
  自然: "智力",
  宗教: "智力",
  驯兽: "感知",
  洞悉: "感知",
  医药: "感知",
  察觉: "感知",
  求生: "感知",
  欺瞒: "魅力",
  威吓: "魅力",
  表演: "魅力",
  游说: "魅力",
} as const satisfies Readonly<Record<string, Ability>>;

export type Skill = keyof typeof SKILL_ABILITIES;

export const SKILLS = Object.keys(SKILL_ABILITIES) as readonly Skill[];

export const AVERAGE_SCORE = 10;
export const HIGHEST_SCORE = 30;

export function isAbility(name: string): name is Ability {
  return ABILITIES.some((ability) => ability === name);
}

export function isSkill(name: string): name is Skill {
  return Object.hasOwn(SKILL_ABILITIES, name);
}

export function modifierOf(score: number): number {
  return Math.floor(score / 2) - 5;
}

/** +2 at levels 1 to 4, and one more for every four levels after. */
export function proficiencyAt(level: number): number {
  return 1 + Math.ceil(Math.max(1, level) / 4);
}
