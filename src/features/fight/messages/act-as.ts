import { help, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const actText = messages("fight.as", {
  usage: message({
    en: "Give a non-player's name, then a roll, check, save, attack or damage: .as goblin1 atk scimitar -t @player",
    "zh-CN": "请先写 NPC 的名字，再写掷骰、检定、攻击或伤害指令，如 .as 邪教徒1 ra 斗殴",
  }),
  onlyNonPlayers: message({
    en: "This is for one non-player at a time. To roll for a player, mention them in the command itself.",
    "zh-CN": "这条指令一次只能用于一个 NPC。替玩家掷骰请直接在指令里 @ 对方。",
  }),
  keeperOnly: message<{ name: string }>({
    en: "Only the keeper acts as {name}. With no keeper seated, so may whoever added it.",
    "zh-CN": "只有 KP 可以替 {name} 行动。没有 KP 时，加入它的人也可以。",
  }),
  help: help({
    en: {
      summary: "Roll as a non-player",
      examples: [
        [".as goblin1 atk scimitar -t @player", "An attack"],
        [".as goblin1 save dex dc13", "Any check or save, with its own numbers"],
        [".as goblin2 dmg scimitar -t @player", "Damage alone"],
      ],
      notes:
        "It takes an entry of the turn order, or a non-player saved with .npc. A hidden check keeps its name secret too.",
    },
    "zh-CN": {
      summary: "替 NPC 掷骰",
      examples: [
        [".as 哥布林1 ra 敏捷", "用它自己的数值检定"],
        [".as 哥布林2 dmg 弯刀 -t @玩家", "造成伤害"],
        [".as 哥布林1 atk 弯刀 -t @玩家", "D&D 的攻击"],
      ],
      notes:
        "名字可以是先攻列表里的，也可以是 .npc 保存的。暗骰时群里看不到它的名字。对抗写 .as 邪教徒1 rav 斗殴 @玩家",
    },
  }),
});

export const actLabels = messages("fight.as.slash", {
  command: label({ en: "Roll as a non-player", "zh-CN": ["扮演", "替 NPC 掷骰"] }),
  who: label({ en: "The non-player", "zh-CN": ["角色", "NPC 的名字"] }),
  action: label({ en: "Such as atk scimitar, or save dex dc13", "zh-CN": ["指令", "如 ra 斗殴、atk 弯刀"] }),
});
