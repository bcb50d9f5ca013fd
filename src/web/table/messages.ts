import { message, messages } from "../../core/messages/message.ts";

export const tableText = messages("page.table", {
  notKeeper: message({
    en: "You are not the keeper of any table. Send .kp in your group (on Discord, /kp), and it will be here.",
    "zh-CN": "你还不是任何群的 KP。在群里发送 .kp，之后就能在这里看到。",
  }),
  place: message({ en: "Group", "zh-CN": "群" }),
  views: {
    party: message({ en: "Party", "zh-CN": "队伍" }),
    npcs: message({ en: "NPCs", "zh-CN": "NPC" }),
    decks: message({ en: "Decks", "zh-CN": "牌堆" }),
    persona: message({ en: "Persona", "zh-CN": "文案" }),
    settings: message({ en: "Settings", "zh-CN": "设置" }),
  },
  name: message({ en: "Name", "zh-CN": "名字" }),
  save: message({ en: "Save", "zh-CN": "保存" }),
  cancel: message({ en: "Cancel", "zh-CN": "取消" }),
  edit: message({ en: "Edit", "zh-CN": "修改" }),
  remove: message({ en: "Delete", "zh-CN": "删除" }),
  confirmDelete: message<{ name: string }>({
    en: "Delete {name}? This cannot be undone.",
    "zh-CN": "删除「{name}」？删除后无法恢复。",
  }),
  more: message<{ count: number }>({ en: "Search to find the other {count}.", "zh-CN": "另有 {count} 个，请搜索。" }),
  noMatch: message({ en: "Nothing matches.", "zh-CN": "没有找到。" }),
});

export const partyText = messages("page.table.party", {
  label: message({ en: "The party side by side", "zh-CN": "队伍数值对照" }),
  team: message({ en: "Team", "zh-CN": "队伍" }),
  everyone: message({ en: "Everyone", "zh-CN": "所有人" }),
  refresh: message({ en: "Refresh", "zh-CN": "刷新" }),
  search: message({ en: "Find a skill", "zh-CN": "查找技能" }),
  noMatch: message({ en: "No card has such a value.", "zh-CN": "角色卡上都没有这项数值。" }),
  count: message<{ count: number }>({ en: "{count, plural, =1 {# card} other {# cards}}", "zh-CN": "{count} 张卡" }),
  legend: message({
    en: "The best in a row is marked, and base values are grey. Search for a skill that nobody has trained.",
    "zh-CN": "每行最高的已标出，灰色是基础值。没人加过点的技能可以搜索。",
  }),
  nobody: message({
    en: "Nobody has a card of this game here yet. Players make one with .st",
    "zh-CN": "这里还没有人用这个规则的角色卡。玩家可用 .st 录入。",
  }),
  onLoan: message<{ names: readonly string[] }>({
    en: "Not shown until they choose their card here with .pc tag: {names}",
    "zh-CN": "角色卡是暂借的，用 .pc tag 绑定后才显示：{names}",
  }),
  cardless: message<{ names: readonly string[] }>({
    en: "No card here: {names}",
    "zh-CN": "在这里没有角色卡：{names}",
  }),
  more: message<{ count: number }>({
    en: "{count} more have cards here. Choose your players with .team add",
    "zh-CN": "另有 {count} 人未显示。可用 .team add 选出你的玩家。",
  }),
});

export const npcText = messages("page.table.npcs", {
  count: message<{ count: number }>({
    en: "{count, plural, =0 {No non-players yet} =1 {# non-player} other {# non-players}}",
    "zh-CN": "{count, plural, =0 {还没有 NPC} other {# 个 NPC}}",
  }),
  intro: message({
    en: "Players never see these numbers. For a whole bestiary in a file, use Import.",
    "zh-CN": "玩家看不到这些数值。整份怪物文件请到“导入”。",
  }),
  search: message({ en: "Find a non-player", "zh-CN": "查找 NPC" }),
  add: message({ en: "New", "zh-CN": "新建" }),
  fresh: message({ en: "A new non-player", "zh-CN": "新建 NPC" }),
  values: message({ en: "Values, or a pasted stat block", "zh-CN": "数值，也可粘贴怪物数据" }),
  example: message({ en: "STR 60 DEX 50 HP 12 &claw=1d6", "zh-CN": "力量60 敏捷50 生命值12 斗殴45 &爪=1d6" }),
  howToUse: message<{ name: string; game: string }>({
    en: "{game}. Bring it into a fight with .ri {name}",
    "zh-CN": "{game}。加入战斗：.ri {name}",
  }),
});

export const deckText = messages("page.table.decks", {
  search: message({ en: "Find a deck", "zh-CN": "查找牌组" }),
  intro: message({
    en: "Press a name for a trial draw. Only you see it.",
    "zh-CN": "点牌组名可以试抽，结果只有你能看到。",
  }),
  sources: {
    place: message({ en: "This group’s", "zh-CN": "本群" }),
    operator: message({ en: "The operator’s", "zh-CN": "骰主" }),
    builtIn: message({ en: "Built in", "zh-CN": "内置" }),
  },
  entries: message<{ count: number }>({
    en: "{count, plural, =1 {# entry} other {# entries}}",
    "zh-CN": "{count} 条",
  }),
  draw: message<{ name: string }>({ en: "Draw from {name}", "zh-CN": "试抽{name}" }),
  remove: message<{ name: string }>({ en: "Delete {name}", "zh-CN": "删除{name}" }),
  add: message({ en: "Add a deck", "zh-CN": "添加牌堆" }),
  choose: message({ en: "Choose files", "zh-CN": "选择文件" }),
  formats: message({
    en: "JSON, YAML, TOML or .deck files, or a list typed here. A deck of the same name is replaced.",
    "zh-CN": "支持 JSON、YAML、TOML 和 .deck 文件，也可以直接在下面写。同名牌堆会被替换。",
  }),
  lines: message({ en: "Entries, one to a line", "zh-CN": "条目，每行一条" }),
  example: message({ en: "sun\nrain\n::3::fog for [1d4] hours", "zh-CN": "晴\n雨\n::3::浓雾持续[1d4]小时" }),
});

export const personaText = messages("page.table.persona", {
  name: message({ en: "The bot’s name", "zh-CN": "骰子的名字" }),
  rename: message({ en: "Rename", "zh-CN": "改名" }),
  load: message({ en: "Import", "zh-CN": "导入" }),
  export: message({ en: "Export", "zh-CN": "导出" }),
  reset: message({ en: "Reset all", "zh-CN": "全部重置" }),
  confirmReset: message({
    en: "Reset the name and every sentence? This cannot be undone.",
    "zh-CN": "重置名字和所有文案？重置后无法恢复。",
  }),
  intro: message({
    en: "Press a sentence to reword it. Numbers are always shown. Import also takes SealDice’s and OlivaDice’s texts.",
    "zh-CN": "点一条文案即可修改，数字总会照常显示。也可导入海豹或青果的文案。",
  }),
  readOnly: message({
    en: "The persona serves the whole server. You can change it once an admin names you keeper with /kp.",
    "zh-CN": "文案对整个服务器生效。管理员用 /kp 指定你为 KP 后才能修改。",
  }),
  search: message({ en: "Find a sentence", "zh-CN": "查找文案" }),
  variant: message<{ number: number }>({ en: "Variant {number}", "zh-CN": "第 {number} 种说法" }),
  addVariant: message({ en: "Add a variant", "zh-CN": "加一种说法" }),
  restore: message({ en: "Restore", "zh-CN": "恢复默认" }),
  before: message({ en: "Words to say before it", "zh-CN": "加在原文前面的话" }),
  empty: message({ en: "An empty variant is left out", "zh-CN": "留空即删去这种说法" }),
  kept: message({ en: "The usual sentence is always said here.", "zh-CN": "这条的原文总会保留。" }),
  followed: message({
    en: "Yours leaves out a placeholder, so the usual sentence follows.",
    "zh-CN": "没用全原文的变量，所以后面会跟上原文。",
  }),
  placeholders: message({
    en: "'{bot}' is the bot, '{player}' whoever sent the command, and '{usual}' the usual sentence. '{draw:tarot}' draws from a deck.",
    "zh-CN": "'{bot}' 是骰子，'{player}' 是发指令的人，'{usual}' 是原文。'{draw:塔罗牌}' 会从牌组抽一条。",
  }),
  drawn: message<{ name: string }>({ en: "[a draw from {name}]", "zh-CN": "〔从{name}抽一条〕" }),
  reworded: message<{ count: number }>({
    en: "{count, plural, =1 {Reworded} other {# variants}}",
    "zh-CN": "{count, plural, =1 {已修改} other {# 种说法}}",
  }),
  operators: message({ en: "The operator’s", "zh-CN": "骰主设置" }),
});

export const settingText = messages("page.table.settings", {
  intro: message<{ named: boolean }>({
    en: "Only chat can tell who is an admin, so for an admin’s setting you get the command to send.{named, select, true {} other { A keeper whom an admin names with .kp can change the game and its house rule here.}}",
    "zh-CN":
      "网页无法确认谁是管理员，所以管理员的设置会给出要发的指令。{named, select, true {} other {由管理员用 .kp 指定的 KP，可以在这里直接改游戏和房规。}}",
  }),
  yours: message({ en: "Yours to change", "zh-CN": "你可以修改" }),
  admins: message({ en: "For admins", "zh-CN": "管理员的设置" }),
  families: message({ en: "Commands", "zh-CN": "指令开关" }),
  choices: {
    on: message({ en: "On", "zh-CN": "开启" }),
    off: message({ en: "Off", "zh-CN": "关闭" }),
    hide: message({ en: "Hidden", "zh-CN": "隐藏" }),
    show: message({ en: "Shown", "zh-CN": "公开" }),
    all: message({ en: "Every roll", "zh-CN": "所有检定" }),
    attacks: message({ en: "Attacks", "zh-CN": "仅攻击" }),
    classic: message({ en: "Classic", "zh-CN": "经典" }),
    rulebook: message({ en: "Rulebook", "zh-CN": "规则书" }),
  },
  explain: message({ en: "What each choice does", "zh-CN": "各选项的含义" }),
  reset: message({ en: "Default", "zh-CN": "默认" }),
  copy: message({ en: "Copy", "zh-CN": "复制" }),
  askAdmin: message({
    en: "Not changed yet. An admin sends this in the group:",
    "zh-CN": "尚未修改。请管理员在群里发送：",
  }),
});
