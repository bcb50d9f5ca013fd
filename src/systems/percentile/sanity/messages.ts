import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const sanityText = messages("coc.sanity", {
  heading: message<{ who: string }>({ en: "{who} checks Sanity", "zh-CN": "{who} 的理智检定" }),
  loss: message<{ working: string }>({ en: "Loss: {working}", "zh-CN": "损失：{working}" }),
  numberedLoss: message<{ number: number; working: string }>({
    en: "Loss #{number}: {working}",
    "zh-CN": "损失 #{number}：{working}",
  }),
  largest: message<{ loss: number }>({ en: "The largest counts: {loss}", "zh-CN": "取最大的一项：{loss}" }),
  maximum: message<{ notation: string; most: number }>({
    en: "the maximum of {notation} = {most}",
    "zh-CN": "{notation} 取最大值 = {most}",
  }),
  halved: message({ en: "halved", "zh-CN": "减半" }),
  capped: message<{ cap: number }>({ en: "at most {cap}", "zh-CN": "上限 {cap}" }),
  relieved: message<{ loss: number }>({ en: "Loss taken: {loss}", "zh-CN": "实际损失：{loss}" }),
  hyphen: message<{ loss: string }>({
    en: '"{loss}" would be a subtraction. Put a slash between the two losses: .sc 1/1d6',
    "zh-CN": "“{loss}”会被算成减法。两种损失之间请用斜杠，如 .sc 1/1d6",
  }),
  noGain: message({ en: "counts as 0", "zh-CN": "按 0 计" }),
  usedToIt: message<{ lost: number; loss: number }>({
    en: "used to it: {lost} already lost, so only {loss}",
    "zh-CN": "习惯恐惧：此前已损失 {lost}，这次只扣 {loss}",
  }),
  change: message<{ before: number; after: number }>({
    en: "SAN: {before} → {after}",
    "zh-CN": "理智：{before} → {after}",
  }),
  shock: message({
    en: "5 or more lost at once: roll .ra INT. Passing it means temporary insanity (.ti or .li).",
    "zh-CN": "一次损失 5 点以上：请 .ra 智力，通过则陷入临时性疯狂（.ti 或 .li）。",
  }),
  briefShock: message({ en: ".ra INT: passing means temporary insanity", "zh-CN": "请 .ra 智力，通过则临时性疯狂" }),
  briefIndefinite: message<{ lost: number; start: number }>({
    en: "{lost} of {start} lost today: indefinite insanity",
    "zh-CN": "今日已损失 {lost}（初始 {start}）：不定性疯狂",
  }),
  subject: message({ en: "Sanity check", "zh-CN": "理智检定" }),
  daySubject: message({ en: "a new day", "zh-CN": "新的一天" }),
  dayRow: message<{ sanity: number; limit: number }>({
    en: "SAN {sanity}; the day's limit is {limit}",
    "zh-CN": "理智 {sanity}，今日警戒线 {limit}",
  }),
  agentDayRow: message<{ sanity: number; limit: number }>({ en: "SAN {sanity}", "zh-CN": "理智 {sanity}" }),
  agentShock: message({
    en: "5 or more lost at once: temporary insanity.",
    "zh-CN": "一次损失 5 点以上：陷入临时性疯狂。",
  }),
  indefinite: message<{ lost: number; start: number }>({
    en: "{lost} lost today, a fifth or more of the {start} that the day began with: indefinite insanity. (.sc newday starts a new day.)",
    "zh-CN": "今日累计损失 {lost} 点，达到当日初始理智 {start} 的五分之一：陷入不定性疯狂。（.sc newday 开始新的一天）",
  }),
  broke: message<{ point: number; next: number }>({
    en: "Breaking Point reached: a new disorder. Breaking Point: {point} → {next}",
    "zh-CN": "已达崩溃点：患上一种精神障碍。崩溃点：{point} → {next}",
  }),
  brokeWithoutPow: message<{ point: number }>({
    en: "Breaking Point {point} reached: a new disorder. Reset the point to SAN less POW with .st",
    "zh-CN": "已达崩溃点 {point}：患上一种精神障碍。请用 .st 把崩溃点重设为理智减意志。",
  }),
  permanent: message({ en: "SAN is 0: permanent insanity.", "zh-CN": "理智归零：陷入永久性疯狂。" }),
  loneNumber: message<{ number: number }>({
    en: "{number} was read as the loss. To check against SAN {number}, put it after the loss: .sc 0/1 {number}",
    "zh-CN": "这里的 {number} 是损失值。若要按理智 {number} 检定，请写在损失之后，如 .sc 0/1 {number}",
  }),
  newDay: message<{ who: string; sanity: number }>({
    en: "{who} starts a new day at SAN {sanity}.",
    "zh-CN": "{who} 开始了新的一天，当前理智 {sanity}。",
  }),
  limit: message<{ limit: number }>({
    en: "The day's limit is a loss of {limit}.",
    "zh-CN": "今日的损失警戒线是 {limit} 点。",
  }),
  whoseDay: message({
    en: "You have no card here. For the players, send .sc newday @ann @bob or .team sc newday",
    "zh-CN": "你在这里没有角色卡。替玩家开始新的一天：.sc newday @甲 @乙，或 .team sc newday",
  }),
  noSanity: message<{ who: string }>({
    en: "{who} has no SAN or POW on a card. Set one with .st SAN 60, or give it after the loss: .sc 1/1d6 60",
    "zh-CN": "{who} 还没有录入理智或意志。请先 .st 理智60，或直接写在损失之后：.sc 1/1d6 60",
  }),
  unreadable: message<{ text: string }>({
    en: 'Could not read "{text}". Write the loss on a pass, a slash, and the loss on a miss: .sc 1/1d6',
    "zh-CN": "看不懂“{text}”。损失的写法是“通过时/未通过时”，如 .sc 1/1d6",
  }),
  noFaces: message<{ loss: string }>({
    en: '"{loss}" does not say how many faces the die has. Write it like 1d6',
    "zh-CN": "“{loss}”没写骰子的面数，请写成 1d6 这样。",
  }),
  unbounded: message<{ loss: string }>({
    en: '"{loss}" has no known maximum, which a SAN loss needs.',
    "zh-CN": "“{loss}”算不出最大值，不能用作理智损失。",
  }),
  negative: message({
    en: "A loss cannot be negative. To regain SAN: .st SAN+1d6",
    "zh-CN": "损失不能是负数。恢复理智请用 .st 理智+1d6",
  }),
  lossOrSanity: message<{ number: number }>({
    en: "Is {number} a loss or the SAN to check? Write a loss as 0/{number}, and SAN after a space with no comma.",
    "zh-CN": "{number} 是损失还是理智值？损失请写成 0/{number}；理智值请用空格隔开，不加逗号。",
  }),
  tooMany: message<{ most: number }>({
    en: "One check takes at most {most} losses.",
    "zh-CN": "一次检定最多 {most} 项损失。",
  }),
  tooHigh: message<{ most: number }>({
    en: "SAN, and SAN already lost, can be at most {most}.",
    "zh-CN": "理智值和已损失的点数不能超过 {most}。",
  }),
});

export const sanityHelp = messages("coc.sanity.help", {
  sc: help({
    en: {
      summary: "Sanity check, with the loss saved to the card",
      examples: [
        [".sc 1/1d6", "lose 1 on a success, 1d6 on a failure"],
        [".sc 0/1 70", "against 70, saving nothing"],
        [".sc b2 1/1d3", "two bonus dice; p for penalty dice"],
        [".sc 0/1d3, 1/1d6", "two horrors at once: the larger loss counts"],
        [".sc2a 1/1d3", "used to it: 2 already lost to this horror"],
        [".sc 1/1d6 --half --cap=3", "halve the loss, then cap it"],
        [".sc newday", "start counting a new day's losses"],
      ],
      notes: "A fumble loses the maximum. The keeper or an admin can add @player, or several.",
    },
    "zh-CN": {
      summary: "理智检定，并从角色卡扣除损失",
      examples: [
        [".sc 1/1d6", "成功损失 1，失败损失 1d6"],
        [".sc 0/1 70", "按理智 70 检定，不改角色卡"],
        [".sc2b 1/1d3", "两个奖励骰；p 为惩罚骰"],
        [".sc 0/1d3，1/1d6", "同时目睹多个：取最大的损失"],
        [".sc2a 1/1d3", "习惯恐惧：此前已因它损失 2 点"],
        [".sc 1/1d6 --half --cap=3", "损失先减半，再以 3 为上限"],
        [".sc newday", "开始新的一天，重新累计损失"],
      ],
      notes: "大失败时损失取最大值。守秘人和管理员可加 @玩家 代掷，可 @ 多人。",
    },
  }),
});

export const sanityLabels = messages("coc.sanity.slash", {
  command: label({
    en: "Sanity check, with the loss saved to the card",
    "zh-CN": ["理智检定", "理智检定，并从角色卡扣除损失"],
  }),
  loss: label({
    en: "On a success/on a failure, such as 1/1d6; several with commas",
    "zh-CN": ["损失", "成功时/失败时，如 1/1d6；多项用逗号分隔"],
  }),
  alreadyLost: label({
    en: "SAN already lost to this kind of horror",
    "zh-CN": ["习惯恐惧", "此前已因同类事物损失的理智"],
  }),
  half: label({ en: "Halve the loss, rounding down", "zh-CN": ["减半", "损失减半，向下取整"] }),
  cap: label({ en: "The most that can be lost", "zh-CN": ["上限", "最多损失多少"] }),
  sanity: label({ en: "Check against this SAN and save nothing", "zh-CN": ["理智值", "按这个理智值检定，不改角色卡"] }),
  newDay: label({
    en: "Start counting a new day's SAN losses",
    "zh-CN": ["新的一天", "开始新的一天，重新累计理智损失"],
  }),
});
