// The table at which the help's examples work. The page sets it up for an example, and the contract tests hold every example to it.
import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import type { MemoryBotOptions } from "../../memory-bot.ts";

const INVESTIGATOR =
  "力量60 体质55 体型65 敏捷70 外貌45 智力75 意志60 教育80 幸运50 hp12 san60 侦查70 聆听55 心理学40 攀爬45 斗殴50 手枪60 汽车驾驶35 信用评级30";
const AGENT =
  "力量12 体质11 敏捷14 智力15 意志12 魅力9 hp12 san60 侦查70 聆听55 心理学40 攀爬45 斗殴50 手枪60 汽车驾驶35 幸运50 mov8 Spot Hidden 70 Listen 55 Psychology 40 Climb 45 Brawl 50 Handgun 60 Drive Auto 35";
export const ADVENTURER =
  "力量:8 敏捷*:17 体质:14 智力*:12 感知:13 魅力:10 hp:38 hpmax:38 ac:15 熟练:3 隐匿*2:0 察觉*:1 casting:wizard inspiration:1";

/** The cards of the two players. A game that is not listed is played without cards. */
export const CARDS: Readonly<Record<string, readonly string[]>> = {
  coc: [INVESTIGATOR, "力量40 体质70 体型50 敏捷55 意志45 hp12 san45 侦查30 斗殴65"],
  dg: [AGENT, "力量8 体质14 敏捷11 意志9 hp11 san45 侦查30 斗殴65"],
  dnd: [ADVENTURER, "力量*:16 敏捷:10 体质*:15 智力:8 感知:11 魅力:13 hp:44 hpmax:44 ac:18 熟练:3"],
};

/** What some commands need of the bot, or of the first player. */
export function rightsFor(name: string, player: string): Pick<MemoryBotOptions, "superusers" | "can"> {
  if (name === "ban" || name === "inbox") return { superusers: [player] };
  return name === "dismiss" ? { can: { leave: true } } : {};
}

/** The command whose examples are typed in a private chat. */
export const ONLY_IN_PRIVATE = "peek";

/** A name that the help's examples mention. */
const GOBLIN = { en: "goblin", "zh-CN": "哥布林" };

/** The commands whose examples are from a D&D fight, though they serve other games too. */
const IN_A_FIGHT = ["hp", "aoe", "cond", "conc", "as"];

/** A check that fails on nearly any roll, and the Luck to make up for it. */
export const FAILED_CHECK = [".st luck99", ".ra 1"];

/** What the first player has typed before a command's examples, for those that need more than the cards. */
export function leadUpTo(name: string, game: string, locale: keyof typeof GOBLIN): readonly string[] {
  const hiddenRolls = [".rh", ".rh 2d6", ".rh 3d6"];
  const tracker = [".ri 15", `.ri 9 ${GOBLIN[locale]}`, ".ri 4 Wolf"];
  const saved = locale === "en" ? "hp70 ac15 dex14 con10 &scimitar=1d6+2" : "hp70 ac15 敏捷14 体质10 &弯刀=1d6+2";
  const fight = [`.npc add ${GOBLIN[locale]} ${saved}`, `.ri 15, 2#${GOBLIN[locale]}`];
  if (IN_A_FIGHT.includes(name)) return fight;
  const leadUps: Record<string, readonly string[]> = {
    reveal: [...hiddenRolls, ".rh d4"],
    peek: hiddenRolls,
    a: [".alias axe .r 1d12+3", ".alias 斧 .r 1d8+2"],
    undo: [".st hp-3"],
    init: tracker,
    ri: tracker.slice(2),
    ds: [".st hp-38"],
    push: game === "coc" ? FAILED_CHECK : [],
    luck: game === "coc" ? FAILED_CHECK : [],
    cast: game === "dnd" ? [".ss init 4 3 2"] : [],
    longrest: [".st hp-20"],
    shortrest: [".st hp-20 hd:5d8"],
    inspire: game === "dnd" ? [".check -10 dc15"] : [],
  };
  return leadUps[name] ?? [];
}

/** A command's first Latin word, which no other command has in that place. */
export function nameOf({ words }: Command): string {
  return words.find((word) => /^[a-z][a-z\d]*$/.test(word)) ?? "";
}

/** The game that a command's examples are written for. */
export function gameOf(command: Command): string {
  if (IN_A_FIGHT.includes(nameOf(command))) return "dnd";
  if (command.section.id !== "games") return command.section.id === "d20" ? "dnd" : "coc";
  return CATALOGUE.systems.find(({ commands }) => commands.includes(command))?.id ?? "coc";
}
