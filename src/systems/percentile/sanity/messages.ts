import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const sanityText = localized(
  {
    heading: (who: string): string => `${who} checks Sanity`,
    loss: (working: string): string => `Loss: ${working}`,
    numberedLoss: (number: number, working: string): string => `Loss #${number}: ${working}`,
    largest: (loss: number): string => `The largest counts: ${loss}`,
    maximum: (notation: string, most: number): string => `the maximum of ${notation} = ${most}`,
    noGain: "counts as 0",
    usedToIt: (lost: number, loss: number): string => `used to it: ${lost} already lost, so only ${loss}`,
    change: (before: number, after: number): string => `SAN: ${before} → ${after}`,
    shock: "5 or more lost at once: roll .ra INT. Passing it means temporary insanity (.ti or .li).",
    agentShock: "5 or more lost at once: temporary insanity.",
    indefinite: (lost: number, start: number): string =>
      `${lost} lost today, a fifth or more of the ${start} that the day began with: indefinite insanity. (.sc newday starts a new day.)`,
    broke: (point: number, next: number | undefined): string =>
      next === undefined
        ? `Breaking Point ${point} reached: a new disorder. Reset the point to SAN less POW with .st`
        : `Breaking Point reached: a new disorder. Breaking Point: ${point} → ${next}`,
    permanent: "SAN is 0: permanent insanity.",
    loneNumber: (number: number): string =>
      `${number} was read as the loss. To check against SAN ${number}, put it after the loss: .sc 0/1 ${number}`,
    newDay: (who: string, sanity: number): string => `${who} starts a new day at SAN ${sanity}.`,
    limit: (limit: number): string => `The day's limit is a loss of ${limit}.`,
    noSanity: (who: string): string =>
      `${who} has no SAN or POW on a card. Set one with .st SAN 60, or give it after the loss: .sc 1/1d6 60`,
    unreadable: (text: string): string =>
      `Could not read "${text}". Write the loss on a pass, a slash, and the loss on a miss: .sc 1/1d6`,
    noFaces: (loss: string): string => `"${loss}" does not say how many faces the die has. Write it like 1d6`,
    unbounded: (loss: string): string => `"${loss}" has no known maximum, which a SAN loss needs.`,
    negative: "A loss cannot be negative. To regain SAN: .st SAN+1d6",
    lossOrSanity: (number: number): string =>
      `Is ${number} a loss or the SAN to check? Write a loss as 0/${number}, and SAN after a space with no comma.`,
    tooMany: (most: number): string => `One check takes at most ${most} losses.`,
    tooHigh: (most: number): string => `SAN, and SAN already lost, can be at most ${most}.`,
  },
  {
    heading: (who: string): string => `${who} 的理智检定`,
    loss: (working: string): string => `损失：${working}`,
    numberedLoss: (number: number, working: string): string => `损失 #${number}：${working}`,
    largest: (loss: number): string => `取最大的一项：${loss}`,
    maximum: (notation: string, most: number): string => `${notation} 取最大值 = ${most}`,
    noGain: "按 0 计",
    usedToIt: (lost: number, loss: number): string => `习惯恐惧：此前已损失 ${lost}，这次只扣 ${loss}`,
    change: (before: number, after: number): string => `理智：${before} → ${after}`,
    shock: "一次损失 5 点以上：请 .ra 智力，通过则陷入临时性疯狂（.ti 或 .li）。",
    agentShock: "一次损失 5 点以上：陷入临时性疯狂。",
    indefinite: (lost: number, start: number): string =>
      `今日累计损失 ${lost} 点，达到当日初始理智 ${start} 的五分之一：陷入不定性疯狂。（.sc newday 开始新的一天）`,
    broke: (point: number, next: number | undefined): string =>
      next === undefined
        ? `已达崩溃点 ${point}：患上一种精神障碍。请用 .st 把崩溃点重设为理智减意志。`
        : `已达崩溃点：患上一种精神障碍。崩溃点：${point} → ${next}`,
    permanent: "理智归零：陷入永久性疯狂。",
    loneNumber: (number: number): string =>
      `这里的 ${number} 是损失值。若要按理智 ${number} 检定，请写在损失之后，如 .sc 0/1 ${number}`,
    newDay: (who: string, sanity: number): string => `${who} 开始了新的一天，当前理智 ${sanity}。`,
    limit: (limit: number): string => `今日的损失警戒线是 ${limit} 点。`,
    noSanity: (who: string): string => `${who} 还没有录入理智或意志。请先 .st 理智60，或直接写在损失之后：.sc 1/1d6 60`,
    unreadable: (text: string): string => `看不懂“${text}”。损失的写法是“通过时/未通过时”，如 .sc 1/1d6`,
    noFaces: (loss: string): string => `“${loss}”没写骰子的面数，请写成 1d6 这样。`,
    unbounded: (loss: string): string => `“${loss}”算不出最大值，不能用作理智损失。`,
    negative: "损失不能是负数。恢复理智请用 .st 理智+1d6",
    lossOrSanity: (number: number): string =>
      `${number} 是损失还是理智值？损失请写成 0/${number}；理智值请用空格隔开，不加逗号。`,
    tooMany: (most: number): string => `一次检定最多 ${most} 项损失。`,
    tooHigh: (most: number): string => `理智值和已损失的点数不能超过 ${most}。`,
  },
);

export const sanityHelp = help(
  {
    summary: "Sanity check, with the loss saved to the card",
    examples: [
      [".sc 1/1d6", "lose 1 on a success, 1d6 on a failure"],
      [".sc 0/1 70", "against 70, saving nothing"],
      [".sc b2 1/1d3", "two bonus dice; p for penalty dice"],
      [".sc 0/1d3, 1/1d6", "two horrors at once: the larger loss counts"],
      [".sc2a 1/1d3", "used to it: 2 already lost to this horror"],
      [".sc newday", "start counting a new day's losses"],
    ],
    notes: "A fumble loses the maximum. The keeper or an admin can add @player.",
  },
  {
    summary: "理智检定，并从角色卡扣除损失",
    examples: [
      [".sc 1/1d6", "成功损失 1，失败损失 1d6"],
      [".sc 0/1 70", "按理智 70 检定，不改角色卡"],
      [".sc2b 1/1d3", "两个奖励骰；p 为惩罚骰"],
      [".sc 0/1d3，1/1d6", "同时目睹多个：取最大的损失"],
      [".sc2a 1/1d3", "习惯恐惧：此前已因它损失 2 点"],
      [".sc newday", "开始新的一天，重新累计损失"],
    ],
    notes: "大失败时损失取最大值。守秘人和管理员可加 @玩家 代掷。",
  },
);

export const sanityLabels = {
  command: label("Sanity check, with the loss saved to the card", "理智检定", "理智检定，并从角色卡扣除损失"),
  loss: label(
    "On a success/on a failure, such as 1/1d6; several with commas",
    "损失",
    "成功时/失败时，如 1/1d6；多项用逗号分隔",
  ),
  alreadyLost: label("SAN already lost to this kind of horror", "习惯恐惧", "此前已因同类事物损失的理智"),
  sanity: label("Check against this SAN and save nothing", "理智值", "按这个理智值检定，不改角色卡"),
  newDay: label("Start counting a new day's SAN losses", "新的一天", "开始新的一天，重新累计理智损失"),
};
