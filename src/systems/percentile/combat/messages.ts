import { help, type Label, label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const rosterText = messages("coc.combat", {
  byValue: message({ en: "Combat order", "zh-CN": "战斗顺序" }),
  byLevel: message({ en: "Combat order, by level and then value", "zh-CN": "战斗顺序（先比检定结果，再比数值）" }),
  tieBroken: message<{ line: string; skill: number }>({
    en: "{line} (tie: combat skill {skill})",
    "zh-CN": "{line}（同值，比战斗技能 {skill}）",
  }),
  begun: message({ en: "Pass the turn with .init next", "zh-CN": "发送 .init next 轮到下一位。" }),
  joined: message<{ others: number }>({
    en: "They join {others} already in the order: see .init. For a new fight, send .init clr first.",
    "zh-CN": "先攻列表里另有 {others} 位，完整顺序见 .init；若是新的战斗，请先 .init clr",
  }),
  speeds: message({ en: "Chase speeds", "zh-CN": "追逐速度检定" }),
  runner: message<{ name: string; mov: string; actions: number }>({
    en: "{name}: MOV {mov}, {actions} movement {actions, plural, one {action} other {actions}}",
    "zh-CN": "{name}：MOV {mov}，行动点 {actions}",
  }),
  briefRunner: message<{ name: string; mov: number; actions: number }>({
    en: "{name} MOV {mov}, actions {actions}",
    "zh-CN": "{name} MOV {mov} 行动点 {actions}",
  }),
  noCard: message<{ name: string }>({
    en: "{name} has not used a card in this channel. They can make one with .st, or you can put a number after the mention.",
    "zh-CN": "{name} 还没在这里用过角色卡。请对方先用 .st 录入，或在 @ 后面直接写数值。",
  }),
  noMov: message<{ name: string }>({
    en: "{name} has no MOV. Set it with .st MOV 8, or set STR, DEX and SIZ.",
    "zh-CN": "{name} 还没有移动力。请用 .st MOV 8 录入，或录入力量、敏捷和体型。",
  }),
  nothingRolled: message({
    en: "Nothing is rolled here, so there is no bonus or penalty die. A readied firearm is +50.",
    "zh-CN": "这里不掷骰，用不上奖惩骰。已备好的枪械请写 +50。",
  }),
  unreadable: message<{ typed: string }>({
    en: 'Could not read "{typed}". After a player comes a number, an adjustment such as +50, or a skill. A non-player is npc:cultist:80',
    "zh-CN": "看不懂“{typed}”。玩家后面可写数值、+50 这样的调整或技能名；非玩家角色写成 npc:邪教徒:80",
  }),
  wounds: {
    major: message({ en: "major wound", "zh-CN": "重伤" }),
    unconscious: message({ en: "unconscious", "zh-CN": "昏迷" }),
    dying: message({ en: "dying or dead", "zh-CN": "濒死或已死亡" }),
    dead: message({ en: "dead", "zh-CN": "死亡" }),
  },
  dyingTurn: message({
    en: "If still dying, pass a CON roll or die: .ra CON",
    "zh-CN": "若仍处于濒死，需通过体质检定，否则死亡：.ra 体质",
  }),
  oneCheck: message({
    en: "Name one check for each target to make, as in .aoe 4d10 Dodge half -t cultist1",
    "zh-CN": "请只写一项检定，如 .aoe 4d10 闪避 半伤 -t 邪教徒1",
  }),
  badNpc: message<{ typed: string }>({
    en: 'Could not read "npc:{typed}". Write each non-player with its own npc:, name and number, as in npc:cultist:80. One saved with .npc needs no number.',
    "zh-CN":
      "看不懂“npc:{typed}”。每个非玩家角色都要写 npc、名字和数值，如 npc:邪教徒:80。用 .npc 保存过的可以不写数值。",
  }),
});

export const rosterHelp = messages("coc.combat.help", {
  fi: help({
    en: {
      summary: "Set the combat order by DEX",
      examples: [
        [".fi me:60 npc:cultist:80", "A number replaces DEX. npc: adds a non-player"],
        [".fi me:60+50 npc:3#ghoul:65", "+50 for a readied firearm, and three ghouls"],
        [".fi me:Drive Auto", "A skill instead of DEX"],
      ],
      notes: "Mention players to use their cards: .fi @Ann @Bob:+50. The order goes into .init",
    },
    "zh-CN": {
      summary: "按敏捷排战斗顺序",
      examples: [
        [".fi 我:60 npc:邪教徒:80", "冒号后的数值代替敏捷，npc: 加入非玩家角色"],
        [".fi 我:60+50 npc:3#食尸鬼:65", "已备好的枪械 +50；三只食尸鬼"],
        [".fi 我:汽车驾驶", "用技能代替敏捷"],
      ],
      notes: "@ 玩家即可读取其角色卡，如 .fi @小明 @小刚:+50。排好的顺序会写入 .init",
    },
  }),
  fic: help({
    en: {
      summary: "Roll for the combat order",
      examples: [
        [".fic me:60 npc:cultist:80", "Each checks DEX. The better level acts first, then the higher value"],
        [".fic me:Drive Auto+10", "A skill instead of DEX, adjusted"],
      ],
      notes: "It takes the same list as .fi. A readied firearm gets a bonus die: .fic @Ann:b",
    },
    "zh-CN": {
      summary: "掷骰决定战斗顺序",
      examples: [
        [".fic 我:60 npc:邪教徒:80", "各自进行敏捷检定，先比成功等级，再比数值"],
        [".fic 我:汽车驾驶+10", "用技能代替敏捷，并加调整"],
      ],
      notes: "写法同 .fi。已备好的枪械得一个奖励骰，如 .fic @小明:b",
    },
  }),
  mov: help({
    en: {
      summary: "Make the speed rolls of a chase",
      examples: [
        [".mov me npc:cultist:7", "You check CON. A non-player's number is its fixed MOV"],
        [".mov me:Drive Auto npc:truck:13", "A skill instead of CON"],
      ],
      notes:
        "Mention players to add them. An extreme success is MOV +1 and a failure MOV -1. The slowest has 1 movement action, and each point of MOV above that gives one more.",
    },
    "zh-CN": {
      summary: "进行追逐的速度检定",
      examples: [
        [".mov 我 npc:邪教徒:7", "玩家进行体质检定，npc 的数值是固定的 MOV"],
        [".mov 我:汽车驾驶 npc:卡车:13", "用技能代替体质"],
      ],
      notes: "@ 玩家即可加入。极难成功 MOV +1，失败 MOV -1。最慢者有 1 个行动点，MOV 每高 1 点多 1 个。",
    },
  }),
});

/** The players that a slash command has room for. */
export const PLACES = [1, 2, 3, 4, 5, 6] as const;

type PlaceLabels = Record<(typeof PLACES)[number], Label>;

function forEachPlace(labelOf: (place: number) => Label): PlaceLabels {
  return Object.fromEntries(PLACES.map((place) => [place, labelOf(place)])) as PlaceLabels;
}

export const rosterLabels = messages("coc.combat.slash", {
  fight: label({ en: "Set the combat order by DEX", "zh-CN": ["战斗顺序", "按敏捷排战斗顺序"] }),
  rolledFight: label({ en: "Roll for the combat order", "zh-CN": ["战斗顺序检定", "掷骰决定战斗顺序"] }),
  chase: label({ en: "Make the speed rolls of a chase", "zh-CN": ["追逐", "进行追逐的速度检定"] }),
  players: forEachPlace((place) => label({ en: `Player ${place}`, "zh-CN": [`玩家${place}`, `第 ${place} 位玩家`] })),
  values: forEachPlace((place) =>
    label({
      en: `For player ${place}: a number, +50 or a skill`,
      "zh-CN": [`数值${place}`, `第 ${place} 位玩家的数值、调整（+50）或技能`],
    }),
  ),
  npcs: label({
    en: "Non-players and their DEX: cultist:80, dog:70",
    "zh-CN": ["非玩家", "非玩家角色及其敏捷，如 邪教徒:80，狗:70"],
  }),
  runners: label({
    en: "Non-players and their MOV: cultist:7, dog:12",
    "zh-CN": ["非玩家", "非玩家角色及其 MOV，如 邪教徒:7，狗:12"],
  }),
});
