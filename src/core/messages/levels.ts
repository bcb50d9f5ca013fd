import { message, messages } from "./message.ts";

export const levelNames = messages("level", {
  critical: message({ en: "Critical success", "zh-CN": "大成功" }),
  special: message({ en: "Special success", "zh-CN": "特殊成功" }),
  extreme: message({ en: "Extreme success", "zh-CN": "极难成功" }),
  hard: message({ en: "Hard success", "zh-CN": "困难成功" }),
  success: message({ en: "Success", "zh-CN": "成功" }),
  failure: message({ en: "Failure", "zh-CN": "失败" }),
  fumble: message({ en: "Fumble", "zh-CN": "大失败" }),
});

export const ruleNames = messages("houseRule", {
  C0: message({ en: "C0", "zh-CN": "C0" }),
  C1: message({ en: "C1", "zh-CN": "C1" }),
  C2: message({ en: "C2", "zh-CN": "C2" }),
  C3: message({ en: "C3", "zh-CN": "C3" }),
  C4: message({ en: "C4", "zh-CN": "C4" }),
  C5: message({ en: "C5", "zh-CN": "C5" }),
  DG: message({ en: "DG Delta Green", "zh-CN": "DG 绿色三角洲" }),
  BRP: message({ en: "BRP", "zh-CN": "BRP" }),
});
