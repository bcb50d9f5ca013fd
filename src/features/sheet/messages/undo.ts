import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const undoText = messages("sheet.undo", {
  undone: message<{ name: string; changes: string }>({
    en: "Took back the last change to {name}: {changes}",
    "zh-CN": "已撤销对「{name}」的上一次改动：{changes}",
  }),
  undoneUnlisted: message<{ name: string }>({
    en: "Took back the last change to {name}.",
    "zh-CN": "已撤销对「{name}」的上一次改动。",
  }),
  restored: message<{ name: string }>({ en: "The card {name} is back.", "zh-CN": "已恢复角色卡「{name}」。" }),
  unmade: message<{ name: string }>({
    en: "Took back the new card {name}.",
    "zh-CN": "已撤销新建的角色卡「{name}」。",
  }),
  unmadeForOld: message<{ name: string; old: string }>({
    en: "Took back the new card {name}. {old} is in use again.",
    "zh-CN": "已撤销新建的角色卡「{name}」，换回「{old}」。",
  }),
  nothing: message({
    en: "There is nothing to undo. Only your last card change can be taken back, and never a roll.",
    "zh-CN": "没有可撤销的改动。只能撤销最近一次角色卡改动，掷骰不能撤销。",
  }),
  changedSince: message({
    en: "Someone else has changed that card since, so your change can no longer be taken back.",
    "zh-CN": "这张卡之后又被别人改过，你的改动已无法撤销。",
  }),
  alone: message({
    en: ".undo takes back your last card change, and takes nothing after it.",
    "zh-CN": ".undo 撤销你最近一次角色卡改动，后面不跟内容。",
  }),
  unset: message({ en: "none", "zh-CN": "无" }),
  name: message({ en: "Name", "zh-CN": "名字" }),
  rule: message({ en: "House rule", "zh-CN": "房规" }),
  marks: message({ en: "Growth marks", "zh-CN": "成长标记" }),
  proficiency: message<{ name: string }>({ en: "{name} proficiency", "zh-CN": "{name}熟练" }),
});

export const undoLabels = messages("sheet.slash", {
  undo: label({ en: "Take back your last card change", "zh-CN": ["撤销", "撤销最近一次角色卡改动"] }),
});
