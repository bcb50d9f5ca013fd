import { message, messages, wording } from "../../core/messages/message.ts";

export const rollPageText = messages("page.roll", {
  expression: message({ en: "Expression", "zh-CN": "表达式" }),
  placeholder: message({ en: "d20+5 kick the door", "zh-CN": "d20+5 踹门" }),
  addDie: message<{ sides: number }>({ en: "Add a d{sides}", "zh-CN": "加一个 d{sides}" }),
  roll: message({ en: "Roll", "zh-CN": "掷骰" }),
  hide: message({ en: "Hide the result", "zh-CN": "先不显示结果" }),
  seeOdds: message({ en: "See its odds", "zh-CN": "查看概率" }),
  result: message({ en: "Result", "zh-CN": "结果" }),
  nothingYet: message({ en: "Your dice land here.", "zh-CN": "骰子会落在这里。" }),
  rolledHidden: message({ en: "Rolled, and hidden until you reveal it.", "zh-CN": "已经掷好，揭晓后才显示。" }),
  notRolled: message({ en: "Nothing was rolled.", "zh-CN": "没有掷骰。" }),
  reveal: message({ en: "Reveal", "zh-CN": "揭晓" }),
  hidden: message({ en: "hidden", "zh-CN": "未揭晓" }),
  fullScreen: message({ en: "Full screen", "zh-CN": "全屏" }),
  undrawn: message<{ count: number }>({ en: "and {count} more", "zh-CN": "另有 {count} 个" }),
  success: message({ en: "success", "zh-CN": "成功" }),
  failure: message({ en: "failure", "zh-CN": "失败" }),
  history: message({ en: "History", "zh-CN": "记录" }),
  historyNote: message<{ most: number }>({
    en: "Your last {most} rolls are kept in this browser.",
    "zh-CN": "最近 {most} 次掷骰会保存在这个浏览器里。",
  }),
  notSaved: message({
    en: "This browser will not store the history, so it is lost at a reload. Export it to keep it.",
    "zh-CN": "浏览器无法保存记录，刷新后会丢失。需要保留请先导出。",
  }),
  clearHistory: message({ en: "Clear", "zh-CN": "清空" }),
  cleared: message<{ count: number }>({
    en: "{count} {count, plural, one {roll} other {rolls}} cleared. Hidden rolls stay until they are revealed.",
    "zh-CN": "已清除 {count} 条记录。未揭晓的会一直保留。",
  }),
  undoClear: message({ en: "Undo", "zh-CN": "撤销" }),
  columns: wording({
    en: ["time", "expression", "reason", "round", "total", "outcome", "working"],
    "zh-CN": ["时间", "表达式", "原因", "轮次", "点数", "成败", "过程"],
  }),
});
