import type { HouseRule } from "../../systems/percentile/rules/house-rule.ts";
import type { Level } from "../../systems/percentile/rules/judge.ts";
import { type Localized, localized } from "./locale.ts";

export const levelNames: Localized<Readonly<Record<Level, string>>> = localized(
  {
    critical: "Critical success",
    special: "Special success",
    extreme: "Extreme success",
    hard: "Hard success",
    success: "Success",
    failure: "Failure",
    fumble: "Fumble",
  },
  {
    critical: "大成功",
    special: "特殊成功",
    extreme: "极难成功",
    hard: "困难成功",
    success: "成功",
    failure: "失败",
    fumble: "大失败",
  },
);

export const ruleNames: Localized<Readonly<Record<HouseRule, string>>> = localized(
  { C0: "C0", C1: "C1", C2: "C2", C3: "C3", C4: "C4", C5: "C5", DG: "DG Delta Green", BRP: "BRP" },
  { C0: "C0", C1: "C1", C2: "C2", C3: "C3", C4: "C4", C5: "C5", DG: "DG 绿色三角洲", BRP: "BRP" },
);
