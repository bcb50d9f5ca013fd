import { message, messages } from "../../../core/messages/message.ts";

export const characterFileText = messages("dnd.file", {
  overMaximum: message<{ hp: number; most: number }>({
    en: "The file says {hp} HP, but its classes and bonuses give a maximum of {most}. If that is too low: .st hpmax:{hp} hp:{hp}",
    "zh-CN": "文件里的生命值是 {hp}，但按职业和加值算出的上限是 {most}。若上限有误：.st hpmax:{hp} hp:{hp}",
  }),
  temporary: message<{ name: string }>({ en: "the temporary effect {name}", "zh-CN": "临时效果 {name}" }),
  noActions: message({
    en: "Open5e keeps attacks in CreatureAction.json. Give that file too, or the monsters have none.",
    "zh-CN": "Open5e 的攻击在 CreatureAction.json 里，不一起导入的话怪物就没有攻击。",
  }),
});
