import type { Proficiency } from "../../../cards/card.ts";
import type { Game } from "../../../core/game.ts";
import { localized } from "../../../core/messages/locale.ts";

export const gameNames = localized<Readonly<Record<Game, string>>>(
  { coc: "CoC", dg: "Delta Green", dnd: "D&D" },
  { coc: "CoC", dg: "绿色三角洲", dnd: "D&D" },
);

const SHARES = localized<Readonly<Record<Proficiency, string>>>(
  { 0.5: "half proficiency", 1: "proficient", 2: "expertise" },
  { 0.5: "半熟练", 1: "熟练", 2: "专精" },
);

function bonusParts(share: string | undefined, extra: number, word: string): string[] {
  return [...(share === undefined ? [] : [share]), ...(extra === 0 ? [] : [`${word} ${extra > 0 ? "+" : ""}${extra}`])];
}

export const sheetText = localized(
  {
    gap: ", ",
    more: (count: number): string => ` and ${count} more`,
    heading: (who: string, game: Game, rule: string | undefined): string =>
      `${who} (${gameNames.en[game]}${rule ? `, rule ${rule}` : ""})`,
    empty: "The card is empty. Store values with .st",
    base: " (base)",
    untrained: (count: number): string => `Skills at their base value are not shown (${count}).`,
    bonus: (share: Proficiency | undefined, extra: number): string =>
      share || extra ? ` (${bonusParts(share && SHARES.en[share], extra, "extra").join(", ")})` : "",
    save: (ability: string): string => `${ability} save`,
    passive: (skill: string): string => `Passive ${skill}`,
    casting: (ability: string, dc: number): string => `Casting ${ability} (DC ${dc})`,
    majorWound: "Has a major wound.",
    deathSaves: (successes: number, failures: number): string => `Death saves: ${successes} passed, ${failures} failed`,
  },
  {
    gap: "，",
    more: (count: number): string => `，另有 ${count} 项`,
    heading: (who: string, game: Game, rule: string | undefined): string =>
      `${who} 的角色卡（${gameNames["zh-CN"][game]}${rule ? `，房规 ${rule}` : ""}）`,
    empty: "这张卡是空的，可用 .st 录入。",
    base: "（基础值）",
    untrained: (count: number): string => `另有 ${count} 项技能为基础值，未列出。`,
    bonus: (share: Proficiency | undefined, extra: number): string =>
      share || extra ? `（${bonusParts(share && SHARES["zh-CN"][share], extra, "额外").join("，")}）` : "",
    save: (ability: string): string => `${ability}豁免`,
    passive: (skill: string): string => `被动${skill}`,
    casting: (ability: string, dc: number): string => `施法属性 ${ability}（DC ${dc}）`,
    majorWound: "身受重伤。",
    deathSaves: (successes: number, failures: number): string => `死亡豁免：成功 ${successes} 次，失败 ${failures} 次`,
  },
);
