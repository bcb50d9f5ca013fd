import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const buffText = messages("dnd.buff", {
  changed: message<{ who: string; lines: readonly string[] }>({
    en: "{who} · For now: {lines}",
    "zh-CN": "{who} 的临时变化：{lines}",
  }),
  ended: message<{ who: string; names: readonly string[] }>({
    en: "{who} · Ended: {names}",
    "zh-CN": "{who} 的临时加值已结束：{names}",
  }),
  none: message({ en: "No temporary values.", "zh-CN": "没有临时加值。" }),
  usage: message({
    en: "Write .buff str+2, .buff attack+1d4, .buff hp:7, .buff del str or .buff clr",
    "zh-CN": "请写 .buff 力量+2、.buff 攻击+1d4、.buff hp:7、.buff del 力量 或 .buff clr",
  }),
  unknown: message<{ name: string }>({
    en: '"{name}" takes no buff. Name an ability, a skill, AC, initiative, hp, attack, damage, save or check.',
    "zh-CN": "“{name}”不能加临时值。可用属性、技能、AC、先攻、hp、攻击、伤害、豁免或检定。",
  }),
  notBuffed: message<{ name: string }>({
    en: '"{name}" takes no buff. Change it with .st, and change it back afterwards.',
    "zh-CN": "“{name}”不能加临时值。请用 .st 修改，结束后再改回来。",
  }),
  scoreOrBonus: message<{ name: string; number: string }>({
    en: "Is {number} the new value? A buff is what is added, so write the difference with its sign: .buff {name}+2",
    "zh-CN": "{number} 是新的数值吗？临时值是加上去的部分，请写带正负号的差值，如 .buff {name}+2",
  }),
  noValue: message<{ name: string }>({
    en: "The card has no {name} to add to. Set it with .st first.",
    "zh-CN": "角色卡上还没有{name}，请先用 .st 录入。",
  }),
  outOfRange: message<{ name: string }>({
    en: "That is out of range for {name}, so nothing changed. A score stays within 0 to 30, and a buff within 99 and four terms.",
    "zh-CN": "{name}超出范围，未作改动。属性须在 0 到 30 之间，临时加值不超过 99，最多四项。",
  }),
  notHeld: message<{ names: readonly string[] }>({
    en: "There is no buff on {names}, so nothing changed.",
    "zh-CN": "{names}没有临时加值，未作改动。",
  }),
});

export const buffLabels = messages("dnd.buff.slash", {
  buff: label({ en: "Show or change temporary values", "zh-CN": ["增益", "查看或修改临时加值"] }),
  change: label({
    en: "str+2, attack+1d4, hp:7, del str or clr",
    "zh-CN": ["改动", "力量+2、攻击+1d4、hp:7、del 力量 或 clr"],
  }),
});

export const buffHelp = messages("dnd.buff.help", {
  buff: help({
    en: {
      summary: "Temporary values, shown in each roll that they touch",
      examples: [
        [".buff str+2 ac+2", "on an ability, a skill, AC or initiative"],
        [".buff attack+1d4 save+1d4", "on every attack, save, check or damage roll"],
        [".buff hp:7", "temporary HP"],
        [".buff clr", "end them all"],
      ],
      notes: ".buff shows them, and .buff del str ends one. str+2 adds to a buff, and str:2 replaces it.",
    },
    "zh-CN": {
      summary: "临时加值，用到时会在结果里注明",
      examples: [
        [".buff 力量+2 ac+2", "加在属性、技能、AC 或先攻上"],
        [".buff 攻击+1d4 豁免+1d4", "加在每次攻击、豁免、检定或伤害上"],
        [".buff hp:7", "临时生命"],
        [".buff clr", "全部结束"],
      ],
      notes: ".buff 查看，.buff del 力量 结束一项。力量+2 是累加，力量:2 是替换。",
    },
  }),
});
