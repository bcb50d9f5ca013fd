import { help, label } from "../../../core/messages/label.ts";
import { message, messages, wording } from "../../../core/messages/message.ts";

export const madnessText = messages("coc.madness", {
  realTime: {
    heading: message<{ who: string }>({
      en: "{who} has a bout of madness, in real time",
      "zh-CN": "{who} 的疯狂发作（即时症状）",
    }),
    duration: message<{ duration: number }>({
      en: "Duration: 1D10={duration} {duration, plural, one {round} other {rounds}}",
      "zh-CN": "持续 1D10={duration} 轮",
    }),
    entries: wording<readonly string[]>({
      en: [
        "Lost time: a moment ago you were somewhere safe. You have no idea what this place is.",
        "The body refuses: your eyes, your ears or a limb stops working, though nothing is hurt.",
        "Frenzy: you lash out at whatever is closest, and cannot tell friends from the rest.",
        "Suspicion: it is all a trap, and your companions are in on it.",
        "A familiar face: someone here is, you are certain, a person who matters in your past. Treat them so.",
        "Collapse: the world goes white and you drop where you stand.",
        "Flight: nothing matters but distance. You take any way out, whoever is left behind.",
        "Overflow: you sob, shriek or giggle, and can do nothing else.",
        "A new fear: you see it in every corner, whether it is there or not.",
        "A new compulsion: it must be obeyed at once, whatever the danger.",
      ],
      "zh-CN": [
        "断片：上一刻你明明还在安全的地方，完全不知道眼前是哪里。",
        "身体罢工：明明没有受伤，眼睛、耳朵或某条手脚却不听使唤了。",
        "狂暴：你扑向离自己最近的东西，顾不上那是不是同伴。",
        "疑心：这一切都是圈套，连同伴也有份。",
        "认错人：你认定在场的某人就是你生命中重要的那一位，并照此对待。",
        "昏倒：眼前一白，你当场瘫了下去。",
        "夺路而逃：你只想离这里越远越好，丢下谁都在所不惜。",
        "情绪决堤：你止不住地哭、叫或傻笑，别的什么也做不了。",
        "新的恐惧：不管它在不在场，你都觉得它藏在每个角落。",
        "新的执念：再危险，你也得马上照它去做。",
      ],
    }),
  },
  summary: {
    heading: message<{ who: string }>({
      en: "{who} has a bout of madness, in summary",
      "zh-CN": "{who} 的疯狂发作（总结症状）",
    }),
    duration: message<{ duration: number }>({
      en: "Duration: 1D10={duration} {duration, plural, one {hour} other {hours}}",
      "zh-CN": "持续 1D10={duration} 小时",
    }),
    entries: wording<readonly string[]>({
      en: [
        "A blank: you come to on a street you do not know, and even your name is slow to return.",
        "Empty pockets: you come to unhurt, but whatever was worth taking is gone.",
        "Bruises: you come to aching all over, with half the hit points you had and no idea why.",
        "Wreckage: you come to among broken things, and your knuckles say who broke them.",
        "Zeal: you took what you believe in much too far, and people saw it.",
        "Homing: you dropped everything to reach the person who matters most, and come to on the way or at their door.",
        "Locked up: you come to in a ward or a cell, and somebody has questions.",
        "Far away: you come to with sore feet or a ticket stub, a long way from where it happened.",
        "A new fear: you come to in the place where you hid from it.",
        "A new compulsion: you come to amid the signs of hours spent on it.",
      ],
      "zh-CN": [
        "一片空白：你在陌生的街头回过神，连自己的名字都要想上好一阵。",
        "口袋空空：回过神时人没事，值钱的东西却都不见了。",
        "浑身是伤：回过神时哪里都疼，生命值只剩先前的一半，却想不起缘故。",
        "一地狼藉：回过神时身边的东西都被砸烂了，而你的拳头还在发疼。",
        "狂信：你把自己的信念贯彻得过了头，而且有人看见了。",
        "归巢：你抛下一切去找最重要的那个人，回过神时已在半路，或就在对方门前。",
        "被关起来：你在病房或牢房里醒来，有人正等着问话。",
        "远走：回过神时你两脚酸痛，或攥着一张车票，离出事的地方已经很远。",
        "新的恐惧：回过神时，你还缩在为了躲它而找的藏身处。",
        "新的执念：回过神时，身边满是你沉迷其中留下的痕迹。",
      ],
    }),
  },
});

export const madnessHelp = messages("coc.madness.help", {
  ti: help({
    en: {
      summary: "Roll a bout of madness and its duration",
      examples: [
        [".ti", "in real time, lasting rounds"],
        [".li", "in summary, lasting hours"],
      ],
    },
    "zh-CN": {
      summary: "抽取疯狂发作的症状和持续时间",
      examples: [
        [".ti", "即时症状，按轮计"],
        [".li", "总结症状，按小时计"],
      ],
    },
  }),
});

export const madnessLabels = messages("coc.madness.slash", {
  ti: label({ en: "A bout of madness in real time", "zh-CN": ["即时症状", "疯狂发作：即时症状"] }),
  li: label({ en: "A bout of madness in summary", "zh-CN": ["总结症状", "疯狂发作：总结症状"] }),
  player: label({ en: "Whose bout it is, if not yours", "zh-CN": ["玩家", "为这位玩家抽取"] }),
});
