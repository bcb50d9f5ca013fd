import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const initiativeText = messages("initiative", {
  heading: message({ en: "Initiative", "zh-CN": "先攻" }),
  edgeNeedsSign: message({
    en: "Advantage and disadvantage go with a modifier that has a sign: .ri adv+2",
    "zh-CN": "优势和劣势要配带正负号的调整值，如 .ri 优势+2",
  }),
  groupForPlayer: message({
    en: "A count cannot go with a player. Leave out one of the two.",
    "zh-CN": "数量和玩家不能同时填写，请去掉其中一项。",
  }),
  badNumbers: message({
    en: "HP and AC go once each after a non-player's name, and HP is at least 1: .ri +2 orc hp15 ac13",
    "zh-CN": "生命值和 AC 要跟在 NPC 的名字后面，各写一次，生命值至少为 1，如 .ri +2 兽人 hp15 ac13",
  }),
  notSaved: message<{ name: string; near: readonly string[] }>({
    en: '"{name}" is not saved, so it has no HP or AC. Saved under a longer name: {near}',
    "zh-CN": "没有保存叫“{name}”的 NPC，所以它没有数值。名字相近的有：{near}",
  }),
  unreadable: message<{ typed: string }>({
    en: 'Could not read "{typed}". Put the number before the name, and commas between entries: .ri +2 Aria, 12 orc, +1 4#goblin',
    "zh-CN": "看不懂“{typed}”。数值写在名字前面，多位之间用逗号隔开，如 .ri +2 甲，12 乙，+1 4#哥布林",
  }),
  help: help({
    en: {
      summary: "Roll initiative and join the turn order",
      examples: [
        [".ri", "d20 plus your card's initiative, or else its DEX modifier"],
        [".ri adv+2", "With advantage, and +2 as the whole modifier"],
        [".ri 12 Aria", "A number with no sign is fixed, not rolled"],
        [".ri +2 wolf, +1 orc", "Several at once"],
        [".ri +2 4#goblin", "Four goblins, each rolled. Saved ones (.npc) bring their numbers"],
        [".ri +2 ogre hp59 ac11", "With hit points and AC, so that it can be a target"],
      ],
      notes: "Whoever adds an entry is mentioned when its turn comes. See the order with .init",
    },
    "zh-CN": {
      summary: "掷先攻，加入先攻列表",
      examples: [
        [".ri", "d20 加角色卡上的先攻，没有则加敏捷调整值"],
        [".ri 优势+2", "带优势，调整值共 +2"],
        [".ri 12 艾莉", "不带正负号的数字是固定值，不掷骰"],
        [".ri +2 甲，+1 乙", "一次加入多位"],
        [".ri +2 4#哥布林", "四只哥布林，各掷一次。已保存的（.npc）会带上数值"],
        [".ri +2 食人魔 hp59 ac11", "带上生命值和 AC，即可作为目标"],
      ],
      notes: "轮到某一位时，会 @ 添加它的人。用 .init 查看顺序。",
    },
  }),
});

export const initiativeLabels = messages("initiative.slash", {
  command: label({ en: "Roll initiative and join the turn order", "zh-CN": ["先攻", "掷先攻，加入先攻列表"] }),
  modifier: label({
    en: "Added to the d20, in place of your DEX modifier",
    "zh-CN": ["调整值", "加在 d20 上，代替敏捷调整值"],
  }),
  roll: label({ en: "Advantage or disadvantage", "zh-CN": ["优劣势", "优势或劣势"] }),
  name: label({ en: "Who it is for, if not your own character", "zh-CN": ["名字", "不是自己的角色时，写上名字"] }),
  count: label({ en: "How many of that name, each rolled", "zh-CN": ["数量", "同名的数量，各掷一次"] }),
  fixed: label({ en: "Use this number and roll nothing", "zh-CN": ["固定值", "直接使用这个数值，不掷骰"] }),
  hp: label({ en: "A non-player's hit points", "zh-CN": ["生命值", "NPC 的生命值"] }),
  ac: label({ en: "A non-player's armor class", "zh-CN": ["护甲等级", "NPC 的 AC"] }),
  player: label({ en: "Roll for this player", "zh-CN": ["玩家", "替这位玩家掷"] }),
});

export const edgeChoices = messages("initiative.edge", {
  adv: message({ en: "Advantage", "zh-CN": "优势" }),
  dis: message({ en: "Disadvantage", "zh-CN": "劣势" }),
});
