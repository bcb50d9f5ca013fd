import { clamp } from "es-toolkit/math";
import { type Layout, plainLayout } from "../../cards/layout/layout.ts";
import type { Section } from "../../cards/layout/shapes.ts";
import { ANY_COUNT, type Range } from "../../cards/limits.ts";
import { type Glossary, type Term, terms } from "../../cards/term.ts";
import { findTerm } from "../../cards/vocabulary.ts";
import { MOST_HUNGER } from "./rules.ts";

export const HUNGER = "饥渴";

/** It leaves room for elders, and still catches a card of a percentile game. */
const DOTS: Range = { min: 0, max: 10 };

// biome-ignore format: a table reads best in rows
export const GLOSSARY: Glossary = {
  terms: [
    ...terms("characteristic", undefined,
      ["力量", "Strength", "str"], ["敏捷", "Dexterity", "dex"], ["耐力", "Stamina", "sta 体质"],
      ["魅力", "Charisma", "cha 风度"], ["操控", "Manipulation", "操纵"], ["沉着", "Composure", "沉著 镇定 冷静"],
      ["智力", "Intelligence", "int"], ["机智", "Wits"], ["决心", "Resolve"]),
    ...terms("other", undefined,
      [HUNGER, "Hunger", "饥饿 饥渴度"], ["人性", "Humanity"], ["意志力", "Willpower", "意志 wp"], ["健康", "Health"],
      ["血权", "Blood Potency", "血之效力"]),
    // A skill with no dots adds no dice.
    ...terms("skill", 0,
      ["运动", "Athletics"], ["格斗", "Brawl", "肉搏 斗殴"], ["手艺", "Craft", "工艺 crafts"], ["驾驶", "Drive"],
      ["枪械", "Firearms", "射击"], ["盗窃", "Larceny", "偷窃"], ["白刃", "Melee", "近战"], ["潜行", "Stealth", "隐匿"],
      ["生存", "Survival", "求生"],
      ["驯兽", "Animal Ken", "动物亲和"], ["礼仪", "Etiquette", "礼节"], ["洞察", "Insight", "洞悉"],
      ["威吓", "Intimidation", "恐吓 胁迫"], ["领导", "Leadership", "领导力"], ["表演", "Performance"],
      ["说服", "Persuasion", "游说"], ["街头智慧", "Streetwise", "街头 黑街"], ["欺瞒", "Subterfuge", "掩饰 诡计"],
      ["学术", "Academics", "人文"], ["警觉", "Awareness", "察觉 觉察"], ["金融", "Finance", "财务"],
      ["调查", "Investigation"], ["医学", "Medicine", "医药"], ["神秘学", "Occult"], ["政治", "Politics"],
      ["科学", "Science"], ["科技", "Technology", "技术"]),
  ],
  groups: [],
};

export function rangeOf({ name, kind }: Term): Range {
  if (name === HUNGER) return { min: 0, max: MOST_HUNGER };
  return kind === "other" ? ANY_COUNT : DOTS;
}

/** The sheet prints traits as dots, out of five for anyone but an elder. */
export function layout(parts: Layout): Section[] {
  const { values, rules } = parts.card;
  return plainLayout(parts, (name) => {
    const dots = clamp(values.get(name) ?? 0, 0, DOTS.max);
    return name === HUNGER || findTerm(rules, name)?.kind !== "other" ? { aside: "●".repeat(dots).padEnd(5, "○") } : {};
  });
}
