import { message, messages } from "../../core/messages/message.ts";

export const importPageText = messages("page.import", {
  choose: message({ en: "Choose a file", "zh-CN": "选择文件" }),
  drop: message({ en: "or drop it here", "zh-CN": "或把文件拖到这里" }),
  kinds: message({
    en: "JSON from Foundry, D&D Beyond or Dhole's House; an Excel card or CSV; a bestiary from Open5e or 5e-database. It is read in your browser, and nothing is stored until you confirm.",
    "zh-CN":
      "Excel 人物卡（.xlsx）、CSV；Foundry、D&D Beyond、Dhole's House 的 JSON；Open5e、5e-database 的怪物文件。文件只在浏览器里读取，确认之前不会保存。",
  }),
  paste: message({
    en: "Or paste a card string, a stat block or cells",
    "zh-CN": "或粘贴录卡指令、数据块、表格单元格",
  }),
  example: message({ en: ".st Reporter-STR 50 DEX 70 Spot Hidden 60", "zh-CN": ".st 记者-力量50 敏捷70 侦查60" }),
  read: message({ en: "Preview", "zh-CN": "预览" }),
  pasted: message({ en: "The pasted text", "zh-CN": "粘贴的内容" }),
  reading: message({ en: "Reading…", "zh-CN": "正在读取…" }),
  unopened: message({
    en: "That could not be read. Check the connection, and choose it again.",
    "zh-CN": "没能读取，请检查网络后重新选择。",
  }),
  found: message<{ count: number }>({
    en: "{count, plural, one {What will be stored} other {{count} characters found}}",
    "zh-CN": "{count, plural, =1 {将要保存的内容} other {找到 {count} 个角色}}",
  }),
  back: message({ en: "Back", "zh-CN": "返回" }),
  game: message({ en: "Game", "zh-CN": "规则" }),
  name: message({ en: "Name", "zh-CN": "名字" }),
  unnamed: message({ en: "No name", "zh-CN": "未命名" }),
  filter: message({ en: "Find by name", "zh-CN": "按名字查找" }),
  all: message({ en: "Choose these", "zh-CN": "全选" }),
  none: message({ en: "Choose none", "zh-CN": "全不选" }),
  take: message<{ name: string }>({ en: "Import {name}", "zh-CN": "导入{name}" }),
  check: message({ en: "check", "zh-CN": "请核对" }),
  saveAs: message({ en: "Store as", "zh-CN": "保存为" }),
  asNew: message<{ count: number }>({
    en: "{count, plural, one {A new card} other {New cards}}",
    "zh-CN": "新的角色卡",
  }),
  asUpdate: message<{ name: string }>({ en: "An update of {name}", "zh-CN": "更新「{name}」" }),
  asNonPlayers: message<{ place: string }>({ en: "Non-players of {place}", "zh-CN": "{place} 的 NPC" }),
  updateNote: message({
    en: "Its scores, skills and HP become the file's. Values and rolls that you added stay, and its history can take the update back.",
    "zh-CN": "属性、技能和生命值以文件为准，你自己加的数值和表达式会保留。可在这张卡的历史里撤销。",
  }),
  twinNote: message<{ name: string }>({
    en: "You have a card called {name}. It stays as it is, and the new one gets a number.",
    "zh-CN": "你已有一张「{name}」。它不会改动，新卡的名字会加上编号。",
  }),
  tooMany: message<{ most: number }>({
    en: "At most {most} can be stored this way, so choose fewer. A keeper can store a bestiary as non-players.",
    "zh-CN": "这样最多保存 {most} 个，请少选一些。KP 可以把怪物保存为 NPC。",
  }),
  useIn: message({ en: "Play it in", "zh-CN": "在哪里使用" }),
  nowhere: message({ en: "Choose later", "zh-CN": "以后再选" }),
  confirm: message<{ count: number }>({
    en: "{count, plural, one {Import} other {Import {count}}}",
    "zh-CN": "{count, plural, =1 {确认导入} other {导入 {count} 个}}",
  }),
  stored: message<{ names: readonly string[] }>({ en: "Stored {names}.", "zh-CN": "已保存：{names}。" }),
  inUse: message<{ place: string }>({ en: "You now play it in {place}.", "zh-CN": "已在 {place} 换上这张卡。" }),
  toUse: message<{ name: string }>({
    en: "To play it in a group, send there: .pc tag {name}",
    "zh-CN": "要在群里使用，请在那里发送 .pc tag {name}",
  }),
  toCard: message({ en: "Open its sheet", "zh-CN": "打开这张卡" }),
  toNonPlayers: message({ en: "See the non-players", "zh-CN": "查看 NPC" }),
  toCards: message({ en: "See my cards", "zh-CN": "查看我的角色卡" }),
});
