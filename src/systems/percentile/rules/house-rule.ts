import { nameKey } from "../../../text/fold.ts";

/** The rules are in the order of their numbers: 6 is Delta Green and 7 is BRP. */
export const HOUSE_RULES = ["C0", "C1", "C2", "C3", "C4", "C5", "DG", "BRP"] as const;

export type HouseRule = (typeof HOUSE_RULES)[number];

export const DEFAULT_HOUSE_RULE: HouseRule = "C2";

const OTHER_NAMES: Readonly<Record<HouseRule, readonly string[]>> = {
  C0: ["coc0", "coc7", "coc7e", "标准"],
  C1: ["coc1"],
  C2: ["coc2", "默认"],
  C3: ["coc3"],
  C4: ["coc4"],
  C5: ["coc5"],
  DG: ["deltagreen", "delta_green", "绿色三角洲"],
  BRP: [],
};

export function findHouseRule(name: string): HouseRule | undefined {
  const key = nameKey(name);
  return HOUSE_RULES.find(
    (rule, number) => key === rule.toLowerCase() || key === String(number) || OTHER_NAMES[rule].includes(key),
  );
}
