import { label } from "./label.ts";
import { message, messages } from "./message.ts";

export const playerText = messages("player", {
  nameless: message<{ tail: string }>({ en: "Player {tail}", "zh-CN": "玩家{tail}" }),
  onBehalf: message<{ name: string; caller: string }>({ en: "{name} (by {caller})", "zh-CN": "{name}（{caller} 代）" }),
  onBehalfOfOwner: message<{ name: string; owner: string; caller: string }>({
    en: "{name} ({owner}'s card, by {caller})",
    "zh-CN": "{name}（{caller} 代 {owner}）",
  }),
  oneAtATime: message({ en: "Mention one player at a time.", "zh-CN": "一次只能 @ 一位玩家。" }),
  party: message<{ caller: string; count: number }>({
    en: "{caller}, for {count} players: ",
    "zh-CN": "{caller} 代 {count} 位玩家：",
  }),
  partyStopped: message<{ name: string }>({
    en: "(Stopped at {name}: nothing was rolled or changed for anyone.)",
    "zh-CN": "（卡在 {name}，所有人都未掷骰、未作改动。）",
  }),
  partyTooLarge: message<{ most: number }>({
    en: "Mention at most {most} players at a time.",
    "zh-CN": "一次最多 @ {most} 位玩家。",
  }),
  partySharesCard: message({
    en: "Two of those players are using the same card. Mention only one of them.",
    "zh-CN": "其中两位玩家用的是同一张角色卡，请只 @ 其中一位。",
  }),
  notAMention: message({
    en: "That @name did not arrive as a mention. Pick the player from the app's @ list, or let them send the command.",
    "zh-CN": "没有收到有效的 @。请从 @ 列表里选人，或请对方自己发指令。",
  }),
  noCard: message({
    en: "You have no card here yet. Make one with .st, for example .st STR 50 DEX 60",
    "zh-CN": "你在这里还没有角色卡。先用 .st 录入，如 .st 力量50 敏捷60",
  }),
  noCardHere: message<{ name: string }>({
    en: "{name} has not used a card in this channel. They can make one with .st",
    "zh-CN": "{name} 还没在这里用过角色卡，请先让对方用 .st 录入。",
  }),
  keeperOnly: message<{ name: string }>({
    en: "Only the keeper (.kp) or an admin can change {name}'s card. Nothing changed.",
    "zh-CN": "只有守秘人（.kp）或管理员能改 {name} 的角色卡，未作改动。",
  }),
  onLoan: message<{ name: string }>({
    en: "Using your card {name}, which is also in use elsewhere. Choose it here with .pc tag, or start another with .pc new NAME",
    "zh-CN": "暂用你的角色卡「{name}」，它在别处也在使用。确定用它请发 .pc tag，另建一张用 .pc new 名字",
  }),
  othersLoan: message<{ owner: string }>({
    en: "{owner}'s card is only on loan here, so nobody else can change, mark or export it. {owner} can choose it here with .pc tag",
    "zh-CN": "{owner} 的角色卡是从别处暂借的，别人不能修改、标记或导出。请 {owner} 先发 .pc tag 在这里绑定。",
  }),
  tooManyValues: message<{ most: number }>({
    en: "A card holds at most {most} values, so nothing changed. Make room with .st del",
    "zh-CN": "一张卡最多 {most} 项数值，未作改动。可用 .st del 删去一些。",
  }),
  cardTooLarge: message<{ kilobytes: number }>({
    en: "The card would pass {kilobytes} KB, so nothing changed. Make room with .st del",
    "zh-CN": "角色卡会超过 {kilobytes} KB，未作改动。可用 .st del 删去一些。",
  }),
});

export const playerLabels = messages("player.slash", {
  others: label({ en: "More players: mention each with @", "zh-CN": ["更多玩家", "用 @ 提及其他玩家"] }),
  player: label({
    en: "Use this player's card instead of yours",
    "zh-CN": ["玩家", "改用这位玩家的角色卡"],
  }),
});
