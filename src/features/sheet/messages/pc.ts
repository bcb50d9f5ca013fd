import type { Game } from "../../../core/game.ts";
import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";
import { gameNames } from "./sheet.ts";

const { en, "zh-CN": zh } = gameNames;

export const pcText = localized(
  {
    usage: "Try .pc list, .pc new NAME, .pc tag NAME, .pc rename NAME, .pc del NAME or .pc rule DG",
    none: "You have no cards yet. Make one with .st or .pc new NAME",
    listHeading: (who: string, count: number, most: number): string =>
      `${who}'s cards (${count}/${most}). Switch with .pc tag NUMBER`,
    listed: (number: number, name: string, game: Game, inUse: boolean): string =>
      `${number}. ${name} (${en[game]})${inUse ? " ← in use here" : ""}`,
    created: (name: string, game: Game): string =>
      `Made the ${en[game]} card ${name}, now in use here. Store its values with .st`,
    keptOld: (name: string): string => `This is a new card. ${name} is unchanged: see .pc list`,
    broughtAlong: (name: string): string =>
      `This changed ${name}, the card that you last used elsewhere. For a separate one: .undo, then .pc new NAME`,
    tagged: (who: string, name: string): string => `${who} now plays ${name} here.`,
    stillNicknamed: (nick: string): string => `Replies still call you ${nick}. To use the card's name: .nn clr`,
    renamed: (before: string, name: string): string => `Renamed the card: ${before} → ${name}`,
    deleted: (name: string, inUse: boolean): string =>
      `Deleted the card ${name}. Take it back with .undo${inUse ? ", or choose another with .pc tag" : ""}`,
    rule: (name: string, rule: string | undefined, groupRule: string | undefined): string =>
      `${name} has ${rule ? `the house rule ${rule}` : "no house rule of its own"}.${groupRule && groupRule !== rule ? ` This channel's rule, ${groupRule}, comes first here.` : ""}`,
    keepsGame: "Its skills and base values are still CoC's. For Delta Green's, set the rule on an empty card.",
    unknownRule: (rules: readonly string[]): string =>
      `The house rules are ${rules.join(", ")}. Clear the card's with .pc rule reset`,
    noRuleInD20: "House rules judge d100 checks, and this channel plays D&D.",
    whichCard: "Give the card's name, or its number in .pc list",
    noSuchCard: (typed: string, near: readonly string[]): string =>
      `You have no card ${typed}. ${near.length > 0 ? `Did you mean ${near.join(", ")}?` : "See .pc list"}`,
    sameName: (name: string): string => `Several of your cards are called ${name}. Use its number in .pc list`,
    nameNeeded: "Give a name, as in .pc new Ada",
    nameTooLong: (most: number): string => `A name has at most ${most} characters. Nothing changed.`,
    nameWithAt: "A name cannot hold @. Nothing changed.",
    nameIsNumber: "That name would be taken for a number in .pc list. Add a letter to it.",
    nameTaken: (name: string): string =>
      `You already have a card called ${name}, so nothing changed. Choose another name, or switch to it with .pc tag ${name}`,
    otherGame: (game: Game): string =>
      `That is a ${en[game]} card, which this channel's game cannot use. Switch the channel with .set ${game} first.`,
    tooMany: (most: number): string => `You already have ${most} cards, the most there can be. Delete one with .pc del`,
  },
  {
    usage: "用法：.pc list、.pc new 名字、.pc tag 名字、.pc rename 名字、.pc del 名字、.pc rule DG",
    none: "你还没有角色卡。可用 .st 录入，或 .pc new 名字",
    listHeading: (who: string, count: number, most: number): string =>
      `${who} 的角色卡（${count}/${most}），用 .pc tag 序号 切换`,
    listed: (number: number, name: string, game: Game, inUse: boolean): string =>
      `${number}. ${name}（${zh[game]}）${inUse ? "← 使用中" : ""}`,
    created: (name: string, game: Game): string => `已新建并换上角色卡「${name}」（${zh[game]}），可用 .st 录入。`,
    keptOld: (name: string): string => `这是一张新卡，原来的「${name}」没有改动，见 .pc list`,
    broughtAlong: (name: string): string => `改的是你在别处用过的卡「${name}」。想另建一张：先 .undo，再 .pc new 名字`,
    tagged: (who: string, name: string): string => `${who} 在这里换上了角色卡「${name}」。`,
    stillNicknamed: (nick: string): string => `回复里仍会称你为 ${nick}，想改用卡名请发 .nn clr`,
    renamed: (before: string, name: string): string => `角色卡已改名：${before} → ${name}`,
    deleted: (name: string, inUse: boolean): string =>
      `已删除角色卡「${name}」。可用 .undo 撤销${inUse ? "，或用 .pc tag 换一张" : ""}。`,
    rule: (name: string, rule: string | undefined, groupRule: string | undefined): string =>
      `角色卡「${name}」${rule ? `的房规是 ${rule}` : "没有自己的房规"}。${groupRule && groupRule !== rule ? `在这里以本群房规 ${groupRule} 为准。` : ""}`,
    keepsGame: "技能名和基础值仍按 CoC。要用绿色三角洲的，请在空卡上设置房规。",
    unknownRule: (rules: readonly string[]): string => `可选的房规：${rules.join("、")}。清除用 .pc rule reset`,
    noRuleInD20: "房规只用于 d100 检定，而这里在跑 D&D。",
    whichCard: "请写出卡名，或它在 .pc list 里的序号。",
    noSuchCard: (typed: string, near: readonly string[]): string =>
      `没有找到角色卡「${typed}」。${near.length > 0 ? `是不是：${near.join("、")}？` : "可用 .pc list 查看。"}`,
    sameName: (name: string): string => `有不止一张卡叫「${name}」，请用 .pc list 里的序号。`,
    nameNeeded: "请写上名字，如 .pc new 艾达",
    nameTooLong: (most: number): string => `名字最多 ${most} 个字，未作改动。`,
    nameWithAt: "名字里不能有 @，未作改动。",
    nameIsNumber: "这个名字会和 .pc list 的序号混淆，请加上文字。",
    nameTaken: (name: string): string =>
      `你已经有一张叫「${name}」的卡，未作改动。请换个名字，或先用 .pc tag ${name} 换上它。`,
    otherGame: (game: Game): string => `这是 ${zh[game]} 角色卡，和这里的规则不符。请先 .set ${game}`,
    tooMany: (most: number): string => `角色卡最多 ${most} 张，请先用 .pc del 删掉一张。`,
  },
);

export const pcHelp = help(
  {
    summary: "Keep several cards, and choose one for this channel",
    examples: [
      [".pc new Harvey", "make a card and use it here"],
      [".pc list", "your cards, numbered"],
      [".pc tag 1", "use a card here, by name or number"],
      [".pc show 1", "look at any of them"],
      [".pc rename Walters", "rename the card in use"],
      [".pc rule DG", "its house rule, where the channel has none"],
      [".pc del Walters", "delete a card"],
    ],
  },
  {
    summary: "管理多张角色卡",
    examples: [
      [".pc new 哈维", "新建一张并在这里使用"],
      [".pc list", "列出你的卡"],
      [".pc tag 1", "按名字或序号换卡"],
      [".pc show 1", "查看任意一张"],
      [".pc rename 沃尔特", "给正在用的卡改名"],
      [".pc rule DG", "这张卡的房规，群里没设房规时生效"],
      [".pc del 沃尔特", "删除一张卡"],
    ],
  },
);

export const pcLabels = {
  pc: label("Your cards", "角色卡", "管理你的角色卡"),
  list: label("List your cards", "列表", "列出你的角色卡"),
  new: label("Make a card and use it here", "新建", "新建一张卡并在这里使用"),
  tag: label("Use a card in this channel", "切换", "在这里换用一张卡"),
  show: label("Look at one of your cards", "查看", "查看你的一张卡"),
  rename: label("Rename the card in use", "改名", "给正在用的卡改名"),
  del: label("Delete a card", "删除", "删除一张卡"),
  rule: label("Show or set the card's own house rule", "房规", "查看或设置这张卡的房规"),
  card: label("Its name, or its number in the list", "角色卡", "卡名或序号"),
  name: label("Up to 32 characters", "名字", "最多 32 个字"),
  whichRule: label("Used where the channel has no rule", "房规", "群里没设房规时生效"),
};

export const noRuleChoice = localized<string>("None of its own", "不单独设置");
