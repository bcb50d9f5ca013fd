import { type Glossary, HIT_POINTS, terms } from "../../../cards/term.ts";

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
    // A skill's number is a bonus on top of its ability and proficiency.
    ...terms("skill", 0,
      ["运动", "Athletics"], ["体操", "Acrobatics", "特技 杂技"], ["巧手", "Sleight of Hand"], ["隐匿", "Stealth", "潜行"],
      ["奥秘", "Arcana"], ["历史", "History"], ["调查", "Investigation"], ["自然", "Nature"], ["宗教", "Religion"],
      ["驯兽", "Animal Handling", "驯养"], ["洞悉", "Insight", "洞察"], ["医药", "Medicine", "医疗"],
      ["察觉", "Perception", "觉察"], ["求生", "Survival", "生存"], ["欺瞒", "Deception", "欺诈"],
      ["威吓", "Intimidation", "恐吓"], ["表演", "Performance"], ["游说", "Persuasion", "说服"]),
  ],
  groups: [],
};
