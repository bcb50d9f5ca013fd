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
