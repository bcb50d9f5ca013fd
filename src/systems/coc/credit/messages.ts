import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";
import type { Means } from "../rules/credit.ts";

const dollars = (amount: number): string =>
  `$${amount < 1 && amount > 0 ? amount.toFixed(2) : String(amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;

export const creditText = localized(
  {
    bands: {
      penniless: "Penniless",
      poor: "Poor",
      average: "Average",
      wealthy: "Wealthy",
      rich: "Rich",
      superRich: "Super rich",
    },
    heading: (who: string, target: number): string => `${who} raises Credit Rating to at least ${target}`,
    change: (before: number, after: number): string => `Credit Rating: ${before} → ${after}`,
    gain: (gain: number): string => `+${gain}`,
    capped: (most: number): string => `${most} is the limit`,
    standing: (band: string, { cash, assets, spending }: Means): string =>
      `${band}. In the 1920s: cash ${dollars(cash)}, assets ${dollars(assets)}, spending level ${dollars(spending)}`,
    shown: (who: string, rating: number): string => `${who} has Credit Rating ${rating}`,
    usage: "To raise it, give a number or a band: .cr 50, .cr rich",
    alreadyThere: (who: string, rating: number, target: number): string =>
      `${who} has Credit Rating ${rating}, which already reaches ${target}. Nothing changed.`,
    badTarget: (text: string, bands: readonly string[]): string =>
      `Could not read "${text}". Give a number from 0 to 99, or one of: ${bands.join(", ")}`,
    agentsHaveNone: "A Delta Green card has no Credit Rating.",
  },
  {
    bands: { penniless: "身无分文", poor: "贫穷", average: "标准", wealthy: "小康", rich: "富裕", superRich: "豪富" },
    heading: (who: string, target: number): string => `${who} 提升信用评级，目标 ${target}`,
    change: (before: number, after: number): string => `信用评级：${before} → ${after}`,
    gain: (gain: number): string => `+${gain}`,
    capped: (most: number): string => `上限 ${most}`,
    standing: (band: string, { cash, assets, spending }: Means): string =>
      `生活水平：${band}。按 1920 年代计，现金 ${dollars(cash)}，资产 ${dollars(assets)}，消费水平 ${dollars(spending)}`,
    shown: (who: string, rating: number): string => `${who} 的信用评级：${rating}`,
    usage: "要提升，请写目标值或生活水平，如 .cr 50、.cr 富裕",
    alreadyThere: (who: string, rating: number, target: number): string =>
      `${who} 的信用评级是 ${rating}，已经达到 ${target}，未作改动。`,
    badTarget: (text: string, bands: readonly string[]): string =>
      `看不懂“${text}”。目标是 0 到 99 的整数，或${bands.join("、")}之一。`,
    agentsHaveNone: "绿色三角洲的角色卡没有信用评级。",
  },
);

export const creditHelp = help(
  {
    summary: "Raise Credit Rating by d10s",
    examples: [
      [".cr 90", "roll until it reaches 90, and save it"],
      [".cr wealthy", "until it reaches that band"],
      [".cr", "show the rating, cash and assets"],
    ],
    notes: "The bands start at: poor 1, average 10, wealthy 50, rich 90, super rich 99.",
  },
  {
    summary: "用 d10 提升信用评级",
    examples: [
      [".cr 90", "一直掷到不低于 90，并写入角色卡"],
      [".cr富裕", "一直掷到进入该档生活水平"],
      [".cr", "查看信用评级、现金和资产"],
    ],
    notes: "各档起点：贫穷 1、标准 10、小康 50、富裕 90、豪富 99。",
  },
);

export const creditLabels = {
  command: label("Raise Credit Rating by d10s", "信用评级", "用 d10 提升信用评级"),
  target: label(
    "A number from 0 to 99, or a band; leave it out to see the rating",
    "目标",
    "0 到 99 的数值或生活水平；不填则查看",
  ),
};
