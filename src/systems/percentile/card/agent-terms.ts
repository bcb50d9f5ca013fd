import { type Glossary, HIT_POINTS, terms } from "../../../cards/term.ts";
import { PERCENTILE_NOTES, SANITY_TERMS } from "./values.ts";

// biome-ignore format: a table reads best in rows
export const DELTA_GREEN: Glossary = {
  terms: [
    ...terms("characteristic", undefined,
      ["力量", "STR", "strength"], ["体质", "CON", "constitution"], ["敏捷", "DEX", "dexterity"],
      ["智力", "INT", "intelligence 灵感"], ["意志", "POW", "power"], ["魅力", "CHA", "charisma"]),
    ...terms("other", undefined,
      ...HIT_POINTS, ...SANITY_TERMS,
      ["毅力", "WP", "毅力值 意志力 willpower willpowerpoints"], ["毅力上限", "WP max", "maxwp wp上限 意志力上限"],
      ["崩溃点", "Breaking Point", "bp 临界点 崩溃值"], ["DB", "DB", "伤害加值 damagebonus"],
      ["护甲", "Armor", "armour"], ["年龄", "Age"]),
    ...terms("other", 50, ["幸运", "Luck", "运气 幸运值"]),
    ...terms("skill", 40, ["徒手搏斗", "Unarmed Combat", "徒手格斗 格斗 unarmed"]),
    ...terms("skill", 30, ["运动", "Athletics"], ["闪避", "Dodge", "躲闪"], ["近战武器", "Melee Weapons", "melee"]),
    ...terms("skill", 20,
      ["警觉", "Alertness"], ["机动车驾驶", "Drive", "驾驶 汽车驾驶"], ["射击", "Firearms", "枪械 火器"],
      ["说服", "Persuade"], ["搜寻", "Search", "搜索"], ["游泳", "Swim"]),
    ...terms("skill", 10,
      ["会计", "Accounting"], ["行政", "Bureaucracy", "官僚 官僚主义"], ["犯罪学", "Criminology"], ["乔装", "Disguise"],
      ["急救", "First Aid"], ["重型机械", "Heavy Machinery"], ["历史", "History"], ["人源情报", "HUMINT", "人力情报"],
      ["导航", "Navigate", "领航"], ["神秘学", "Occult"], ["精神治疗", "Psychotherapy", "心理治疗"], ["骑术", "Ride"],
      ["潜藏", "Stealth", "潜行"], ["生存", "Survival"]),
    ...terms("skill", 0,
      ["人类学", "Anthropology"], ["考古学", "Archeology", "archaeology"], ["炮术", "Artillery"],
      ["计算机科学", "Computer Science", "计算机"], ["爆破", "Demolitions"], ["法证学", "Forensics", "法医 法医学"],
      ["重型武器", "Heavy Weapons", "重武器"], ["法律", "Law"], ["医学", "Medicine"], ["药学", "Pharmacy"],
      ["信号情报", "SIGINT"], ["手术", "Surgery"], ["非自然知识", "Unnatural", "非自然"],
      ["艺术", "Art"], ["工艺", "Craft"], ["外语", "Foreign Language"], ["军事科学", "Military Science"],
      ["特种载具", "Pilot"], ["科学", "Science"]),
  ],
  notes: PERCENTILE_NOTES,
  groups: [["艺术 art 工艺 craft 外语 foreignlanguage 军事科学 militaryscience 特种载具 pilot 科学 science", 0]],
};
