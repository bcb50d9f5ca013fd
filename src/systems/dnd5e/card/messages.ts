import { message, messages } from "../../../core/messages/message.ts";

export const characterCardText = messages("dnd.card", {
  halfProficient: message({ en: "half proficiency", "zh-CN": "半熟练" }),
  proficient: message({ en: "proficient", "zh-CN": "熟练" }),
  expert: message({ en: "expertise", "zh-CN": "专精" }),
  extra: message<{ bonus: string }>({ en: "extra {bonus}", "zh-CN": "额外 {bonus}" }),
  save: message<{ ability: string }>({ en: "{ability} save", "zh-CN": "{ability}豁免" }),
  passive: message<{ skill: string }>({ en: "Passive {skill}", "zh-CN": "被动{skill}" }),
  casting: message<{ ability: string; dc: number }>({
    en: "Casting {ability} (DC {dc})",
    "zh-CN": "施法属性 {ability}（DC {dc}）",
  }),
  buffs: message<{ buffs: readonly string[] }>({ en: "Temporary: {buffs}", "zh-CN": "临时加值：{buffs}" }),
  rollBuffs: {
    check: message({ en: "checks", "zh-CN": "检定" }),
    save: message({ en: "saves", "zh-CN": "豁免" }),
    attack: message({ en: "attacks", "zh-CN": "攻击" }),
    damage: message({ en: "damage", "zh-CN": "伤害" }),
  },
  slots: message<{ pools: readonly string[] }>({ en: "Spell slots: {pools}", "zh-CN": "法术位：{pools}" }),
  slotPool: message<{ size: number; left: number; max: number }>({
    en: "L{size} {left}/{max}",
    "zh-CN": "{size} 环 {left}/{max}",
  }),
  hitDice: message<{ pools: readonly string[] }>({ en: "Hit dice: {pools}", "zh-CN": "生命骰：{pools}" }),
  hitDicePool: message<{ size: number; left: number; max: number }>({
    en: "d{size} {left}/{max}",
    "zh-CN": "d{size} {left}/{max}",
  }),
  hitDiceElsewhere: message<{ part: string }>({
    en: "Not stored: {part}. Hit dice have their own command: .hd 5d10",
    "zh-CN": "未录入「{part}」：生命骰请用 .hd 5d10 设置",
  }),
  spell: message({ en: "spell", "zh-CN": "法术" }),
  comma: message({ en: ", ", "zh-CN": "，" }),
  finesse: message({ en: "finesse", "zh-CN": "灵巧" }),
  toHit: message<{ means: string }>({ en: "{means} to hit", "zh-CN": "命中 {means}" }),
  withSource: message<{ skill: string; source: string }>({ en: "{skill} ({source})", "zh-CN": "{skill}（{source}）" }),
  withSources: message<{ skill: string; training: string; extra: string }>({
    en: "{skill} ({training}, {extra})",
    "zh-CN": "{skill}（{training}，{extra}）",
  }),
  newTotal: message<{ skill: string; total: string }>({
    en: "{skill} checks now add {total} in all.",
    "zh-CN": "{skill}检定的总加值现在是 {total}。",
  }),
  extraOf: message<{ skill: string }>({ en: "{skill} extra bonus", "zh-CN": "{skill}额外加值" }),
  noAbility: message<{ name: string }>({
    en: "{name} adds no ability modifier. Add one when you roll, as in .check {name}+dex",
    "zh-CN": "{name}不含属性调整值，检定时请加上，如 .check {name}+敏捷",
  }),
  starElsewhere: message<{ part: string }>({
    en: "The * in {part} marks D&D proficiency, and this is not a D&D card. Switch the channel with .set dnd first.",
    "zh-CN": "「{part}」里的 * 是 D&D 的熟练标记，而这不是 D&D 角色卡。请先 .set dnd",
  }),
  blockElsewhere: message<{ part: string }>({
    en: "That is a D&D stat block, and this channel plays another game. Switch it with .set dnd first.",
    "zh-CN": "这是 D&D 的数据块，而这里玩的是别的规则。请先 .set dnd",
  }),
  valuesElsewhere: message({
    en: "These look like D&D values, and this is not a D&D card. For D&D: .undo, then .set dnd and send them again.",
    "zh-CN": "这些像是 D&D 的数值，而这不是 D&D 角色卡。要玩 D&D：先 .undo，再 .set dnd 后重新录入。",
  }),
  healingTheDead: message({
    en: "The character is dead, and healing does not raise the dead. Nothing changed. To bring them back: .ds reset",
    "zh-CN": "角色已经死亡，治疗无效，未作改动。如要复活，请先 .ds reset",
  }),
  sheetTotal: message<{ part: string }>({
    en: "Not stored: {part}. Totals are worked out for you: mark proficiency as Stealth* or DEX*, expertise as Stealth*2.",
    "zh-CN": "未录入「{part}」：总加值会自动算出。熟练写 隐匿* 或 敏捷*，专精写 隐匿*2",
  }),
  ownStar: message<{ part: string }>({
    en: "Not stored: {part}. Write a tool proficiency as Herbalism Kit*:0, and a count as Potions:2",
    "zh-CN": "未录入「{part}」：工具熟练写成 盗贼工具*:0，数量写成 药水:2",
  }),
  unknownCasting: message<{ part: string }>({
    en: "Not stored: {part}. Name an ability or a class, as in Casting:WIS or Casting:wizard",
    "zh-CN": "未录入「{part}」：请写属性或职业，如 施法属性:感知、施法属性:法师",
  }),
  absorbed: message<{ amount: number }>({ en: "Temporary HP took {amount}.", "zh-CN": "临时生命抵消了 {amount} 点。" }),
  down: message({
    en: "0 HP: unconscious. Roll death saves with .ds",
    "zh-CN": "生命值归零：昏迷。用 .ds 进行死亡豁免。",
  }),
  failedSaves: message<{ count: number }>({
    en: "Damage at 0 HP fails a death save: {count}/3 failures.",
    "zh-CN": "生命值为 0 时受伤，计死亡豁免失败：已失败 {count}/3。",
  }),
  dead: message({ en: "Three failed death saves: dead.", "zh-CN": "死亡豁免失败三次：死亡。" }),
  killedOutright: message({
    en: "The damage beyond 0 HP reached maximum HP: dead.",
    "zh-CN": "溢出的伤害达到生命值上限：当场死亡。",
  }),
  revived: message({ en: "Conscious again. Death saves are reset.", "zh-CN": "恢复意识，死亡豁免清零。" }),
});
