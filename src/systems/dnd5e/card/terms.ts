import type { CardRules } from "../../../cards/card-rules.ts";
import { type Glossary, HIT_POINTS, terms } from "../../../cards/term.ts";

/** The keys of the notes that rules read. Each holds its list as the block printed it. */
export const D20_NOTES = {
  resistances: "伤害抗性",
  immunities: "伤害免疫",
  vulnerabilities: "伤害易伤",
  conditionImmunities: "状态免疫",
  challenge: "挑战等级",
} as const;

/** Each type of damage, the physical ones first, with the words of the several Chinese translations. */
// biome-ignore format: a table reads best in rows
export const DAMAGE_SPELLINGS: readonly (readonly string[])[] = [
  ["bludgeoning", "钝击"], ["piercing", "穿刺"], ["slashing", "挥砍"],
  ["acid", "强酸", "酸蚀"], ["cold", "寒冷", "冷冻", "寒冰"], ["fire", "火焰", "火"], ["force", "力场"],
  ["lightning", "闪电"], ["necrotic", "黯蚀", "暗蚀", "死灵"], ["poison", "毒素"], ["psychic", "心灵", "精神"],
  ["radiant", "光耀"], ["thunder", "雷鸣"],
];

/** A pattern for those words in folded text. One character alone, such as 火, is too often part of a name. */
export const DAMAGE_TYPES = DAMAGE_SPELLINGS.flat()
  .filter((word) => word.length > 1)
  .join("|");

// biome-ignore format: a table reads best in rows
export const D20: Glossary = {
  terms: [
    ...terms("characteristic", undefined,
      ["力量", "STR", "strength"], ["敏捷", "DEX", "dexterity"], ["体质", "CON", "constitution"],
      ["智力", "INT", "intelligence"], ["感知", "WIS", "wisdom"], ["魅力", "CHA", "charisma"]),
    ...terms("other", undefined,
      ["等级", "Level", "lv lvl"], ["熟练", "Proficiency", "熟练加值 prof pb proficiencybonus"], ...HIT_POINTS,
      ["护甲等级", "AC", "护甲 armorclass armourclass armor armour"],
      ["先攻", "Initiative", "init 先攻加值 先攻值 initiativebonus"],
      ["施法属性", "Casting", "施法 spellcasting castingability spellcastingability"]),
    ...terms("other", 0,
      ["临时生命", "Temp HP", "临时生命值 临时hp thp temp temporaryhp"], ["激励", "Inspiration", "激励点"],
      ["非熟练护甲", "Unproficient Armor", "unproficientarmour"]),
    // What a save adds beyond its ability and proficiency.
    ...terms("other", 0,
      ["力量豁免额外", "STR save extra"], ["敏捷豁免额外", "DEX save extra"], ["体质豁免额外", "CON save extra"],
      ["智力豁免额外", "INT save extra"], ["感知豁免额外", "WIS save extra"], ["魅力豁免额外", "CHA save extra"]),
    // A skill's number is a bonus on top of its ability and proficiency.
    ...terms("skill", 0,
      ["运动", "Athletics"], ["体操", "Acrobatics", "特技 杂技"], ["巧手", "Sleight of Hand"], ["隐匿", "Stealth", "潜行"],
      ["奥秘", "Arcana"], ["历史", "History"], ["调查", "Investigation"], ["自然", "Nature"], ["宗教", "Religion"],
      ["驯兽", "Animal Handling", "驯养"], ["洞悉", "Insight", "洞察"], ["医药", "Medicine", "医疗"],
      ["察觉", "Perception", "觉察"], ["求生", "Survival", "生存"], ["欺瞒", "Deception", "欺诈"],
      ["威吓", "Intimidation", "恐吓"], ["表演", "Performance"], ["游说", "Persuasion", "说服"]),
  ],
  notes: terms("other", undefined,
    [D20_NOTES.resistances, "Resistances", "damageresistances damageresistance resistance 抗性"],
    [D20_NOTES.immunities, "Immunities", "damageimmunities damageimmunity immunity 免疫"],
    [D20_NOTES.vulnerabilities, "Vulnerabilities", "damagevulnerabilities damagevulnerability vulnerability 易伤 伤害弱点"],
    [D20_NOTES.conditionImmunities, "Condition immunities", "conditionimmunity 条件免疫"],
    [D20_NOTES.challenge, "Challenge", "cr challengerating"],
    ["速度", "Speed"], ["感官", "Senses"], ["语言", "Languages"]),
  groups: [],
};

/** The card's rules with the glossary alone, for the files that the whole rules are themselves built from. */
export const D20_NAMES: CardRules = { game: "dnd", glossary: D20 };
