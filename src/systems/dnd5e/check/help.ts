import { help, label } from "../../../core/messages/label.ts";
import { message, messages, wording } from "../../../core/messages/message.ts";

export const d20Help = messages("dnd.check.help", {
  check: help({
    en: {
      summary: "D&D ability or skill check",
      examples: [
        [".check stealth", "with the card's bonus"],
        [".check stealth adv dc15", "with advantage, against a DC"],
        [".check insight+1d4", "with extra dice"],
        [".check intimidation str", "a skill with another ability"],
        [".check +5 dc15 climb the wall", "a bonus of your own, then a reason"],
        [".check 3#perception dis", "three rounds, with disadvantage"],
      ],
      notes: "Make a card with .set dnd, then .st dex:16 level:5 stealth*:0 (* is proficiency, *2 expertise).",
    },
    "zh-CN": {
      summary: "D&D 属性或技能检定",
      examples: [
        [".check 隐匿", "使用角色卡上的加值"],
        [".check 隐匿 优势 dc15", "带优势，对抗 DC"],
        [".check 洞悉+1d4", "附加骰子"],
        [".check 力量(威吓)", "改用别的属性"],
        [".check +5 dc15 翻墙", "直接写加值，后面可写原因"],
        [".check 3#察觉 劣势", "带劣势掷三轮"],
      ],
      notes: "先 .set dnd，再录卡：.st 敏捷:16 等级:5 隐匿*:0（* 为熟练，*2 为专精）。",
    },
  }),
  shortCheck: help({
    en: {
      summary: "After .set dnd: a D&D check or save",
      examples: [
        [".rc stealth adv dc15", "the same as .check"],
        [".rc wis save", "a saving throw"],
      ],
    },
    "zh-CN": {
      summary: ".set dnd 之后：D&D 检定或豁免",
      examples: [
        [".rc 优势 隐匿 dc15", "与 .check 相同"],
        [".rc 感知豁免", "豁免检定"],
      ],
    },
  }),
  hiddenCheck: help({
    en: { summary: "Hidden D&D check or save", examples: [[".hcheck insight dc15", "only you see the result"]] },
    "zh-CN": { summary: "D&D 暗中检定或豁免", examples: [[".hcheck 洞悉 dc15", "只有你能看到结果"]] },
  }),
  shortHiddenCheck: help({
    en: {
      summary: "After .set dnd: a hidden D&D check or save",
      examples: [[".rch insight dc15", "only you see the result"]],
    },
    "zh-CN": { summary: ".set dnd 之后：D&D 暗中检定或豁免", examples: [[".rch 洞悉 dc15", "只有你能看到结果"]] },
  }),
  save: help({
    en: {
      summary: "D&D saving throw",
      examples: [
        [".save wis dc13", "against a DC"],
        [".save dex+1d4 adv", "with extra dice and advantage"],
        [".save dex dc15 damage 28", "half of it on a success"],
        [".save concentration 22", "after 22 damage"],
        [".save 4#+2 dc14 goblins", "four monsters with +2"],
      ],
      notes: "Mark a proficient save with * on its ability: .st wis*:17",
    },
    "zh-CN": {
      summary: "D&D 豁免",
      examples: [
        [".save 感知 dc13", "对抗 DC"],
        [".save 敏捷+1d4 优势", "附加骰子，带优势"],
        [".save 敏捷 dc15 伤害28", "成功则伤害减半"],
        [".save 专注 22", "受到 22 点伤害后维持专注"],
        [".save 4#+2 dc14 地精", "四个加值为 +2 的怪物"],
      ],
      notes: "属性后加 * 表示豁免熟练：.st 感知*:17",
    },
  }),
  attack: help({
    en: {
      summary: "D&D attack, with damage on a hit",
      examples: [
        [".atk +7 ac15 1d8+4", "your own bonus and damage"],
        [".atk str ac15 1d8", "adds STR and proficiency, and STR to the damage"],
        [".atk finesse adv ac15 1d6+2d6", "the better of STR and DEX"],
        [".atk str unproficient ac15 1d12", "without proficiency"],
        [".atk 2#dex+1d4 ac15 1d6", "two attacks, with extra dice"],
      ],
      notes:
        "With .st casting:wis, .atk spell ac15 2d10 is a spell attack. Save an attack with .st &rapier=dex 1d8, &bite=+4 1d6+2 or &firebolt=spell 2d10, then .atk rapier. Add crit if any hit is critical. In a fight, end with -t goblin1 to use its AC and take the damage off.",
    },
    "zh-CN": {
      summary: "D&D 攻击，命中后掷伤害",
      examples: [
        [".atk +7 ac15 1d8+4", "直接写加值和伤害"],
        [".atk 力量 ac15 1d8", "攻击加力量和熟练，伤害加力量"],
        [".atk 灵巧 优势 ac15 1d6+2d6", "取力量和敏捷中较高的"],
        [".atk 力量 非熟练 ac15 1d12", "不加熟练"],
        [".atk 2#敏捷+1d4 ac15 1d6", "攻击两次，附加骰子"],
      ],
      notes:
        "录入 .st 施法属性:感知 后，可用 .atk 法术 ac15 2d10。用 .st &刺剑=敏捷 1d8、&啮咬=+4 1d6+2 或 &火焰箭=法术 2d10 存下后，可直接 .atk 刺剑。命中即重击时加上“重击”。战斗中在最后写 -t 哥布林1，即按它的 AC 结算并扣除伤害。",
    },
  }),
});

export const d20Labels = messages("dnd.check.slash", {
  check: label({ en: "Make a D&D ability or skill check", "zh-CN": ["d20检定", "进行 D&D 属性或技能检定"] }),
  save: label({ en: "Make a D&D saving throw", "zh-CN": ["豁免", "进行 D&D 豁免"] }),
  attack: label({ en: "Make a D&D attack, with damage on a hit", "zh-CN": ["攻击", "进行 D&D 攻击，命中后掷伤害"] }),
  hidden: label({ en: "Only you see the result", "zh-CN": ["暗骰", "只有你能看到结果"] }),
  skill: label({ en: "A skill or an ability", "zh-CN": ["技能", "技能或属性"] }),
  saveAbility: label({
    en: "An ability, concentration, death, or a bonus such as +3",
    "zh-CN": ["属性", "属性、专注、死亡，或 +3 这样的加值"],
  }),
  attackWith: label({
    en: "An ability, spell, finesse, a saved weapon, or a bonus such as +7",
    "zh-CN": ["方式", "属性、法术、灵巧、已存的武器，或 +7 这样的加值"],
  }),
  dc: label({ en: "The difficulty class to meet", "zh-CN": ["难度", "需要达到的 DC"] }),
  ac: label({ en: "The target's armor class", "zh-CN": ["护甲等级", "目标的 AC"] }),
  edge: label({ en: "Advantage or disadvantage", "zh-CN": ["优劣势", "优势或劣势"] }),
  bonus: label({ en: "Added to the d20, such as 2, -1 or 1d4", "zh-CN": ["加值", "加在 D20 上，如 2、-1 或 1d4"] }),
  damage: label({
    en: "Dice such as 1d8, or a saved roll. A weapon's ability modifier is added",
    "zh-CN": ["伤害", "如 1d8 或已存的表达式，武器会自动加上属性调整值"],
  }),
  damageTaken: label({
    en: "Halved on a success. For concentration, the damage taken",
    "zh-CN": ["所受伤害", "豁免成功则减半；专注豁免时为受到的伤害"],
  }),
  unproficient: label({ en: "Leave proficiency out", "zh-CN": ["非熟练", "不加熟练加值"] }),
  critical: label({ en: "Any hit is a critical hit", "zh-CN": ["重击", "命中即为重击"] }),
  rounds: label({ en: "How many times to roll", "zh-CN": ["轮数", "掷几次"] }),
  reason: label({ en: "What the roll is for", "zh-CN": ["原因", "掷骰的原因"] }),
});

export const edgeChoices = messages("dnd.check.edgeChoices", {
  adv: message({ en: "Advantage", "zh-CN": "优势" }),
  dis: message({ en: "Disadvantage", "zh-CN": "劣势" }),
});

/** Autocomplete offers these, and the command must be able to read them back. */
export const suggestionNames = messages("dnd.check.suggestions", {
  saves: wording<readonly string[]>({
    en: ["Concentration", "Death"],
    "zh-CN": ["专注", "死亡"],
  }),
  attacks: wording<readonly string[]>({
    en: ["Spell", "Finesse"],
    "zh-CN": ["法术", "灵巧"],
  }),
});
