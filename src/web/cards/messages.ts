import { message, messages } from "../../core/messages/message.ts";

export const collectionText = messages("page.cards", {
  none: message({
    en: "You have no cards yet. Make one here, import one, or send .st with your values in chat.",
    "zh-CN": "你还没有角色卡。可以在这里新建或导入，也可以在群里用 .st 录入。",
  }),
  newCard: message({ en: "New card", "zh-CN": "新建角色卡" }),
  import: message({ en: "Import a card", "zh-CN": "导入角色卡" }),
  game: message({ en: "Game", "zh-CN": "规则" }),
  make: message({ en: "Make it", "zh-CN": "新建" }),
  unsaved: message({ en: "Has unsaved changes", "zh-CN": "有未保存的修改" }),
  usedIn: message<{ places: readonly string[]; more: number }>({
    en: "Used in {places}{more, plural, =0 {} other { and # more}}",
    "zh-CN": "用于 {places}{more, plural, =0 {} other { 和另外 # 处}}",
  }),
  unused: message({ en: "Not in use", "zh-CN": "未在使用" }),
  places: message({ en: "Which card where", "zh-CN": "各处用哪张卡" }),
  placesHint: message({
    en: "A place is missing? Send .web there once.",
    "zh-CN": "找不到某个群？在那里发送一次 .web 即可。",
  }),
  noPlaces: message({
    en: "None of your places plays this game. An admin can change a group's game with .set",
    "zh-CN": "你所在的群都不玩这个规则。管理员可以用 .set 切换。",
  }),
  cardIn: message<{ place: string }>({ en: "Card used in {place}", "zh-CN": "{place} 使用的角色卡" }),
  noCard: message({ en: "No card", "zh-CN": "不用卡" }),
  loaned: message({ en: "On loan, as your latest card.", "zh-CN": "暂借你最近用过的卡。" }),
  choose: message({ en: "Keep it here", "zh-CN": "绑定到这里" }),
  unplaced: message({
    en: "Send /web in that channel once, and you can choose its card here.",
    "zh-CN": "在那个频道发送一次 /web，就能在这里选卡。",
  }),
  deleted: message({ en: "Recently deleted", "zh-CN": "最近删除" }),
  restore: message({ en: "Restore", "zh-CN": "恢复" }),
});

export const sheetText = messages("page.cards.sheet", {
  back: message({ en: "All cards", "zh-CN": "全部角色卡" }),
  cardName: message({ en: "Character's name", "zh-CN": "角色名" }),
  tabs: {
    sheet: message({ en: "Sheet", "zh-CN": "卡面" }),
    history: message({ en: "History", "zh-CN": "历史" }),
    manage: message({ en: "Manage", "zh-CN": "管理" }),
  },
  howTo: message({
    en: "A grey number is a base value or follows from others. Type over it to set your own, and empty the box to go back. For damage, tap − or type -3 in the box.",
    "zh-CN": "灰色数字是基础值或自动算出的值，直接输入即可覆盖，清空则恢复。受到伤害时点 −，或在框里输入 -3。",
  }),
  lose: message<{ name: string }>({ en: "Lose 1 {name}", "zh-CN": "{name}减 1" }),
  gain: message<{ name: string }>({ en: "Gain 1 {name}", "zh-CN": "{name}加 1" }),
  remove: message<{ name: string }>({ en: "Remove {name}", "zh-CN": "删除 {name}" }),
  search: message({ en: "Find a skill", "zh-CN": "查找技能" }),
  noMatch: message({ en: "Nothing here has that name.", "zh-CN": "没有这个名字的技能。" }),
  showUntrained: message<{ count: number }>({ en: "Show {count} untrained", "zh-CN": "展开 {count} 项未加点的" }),
  hideUntrained: message<{ count: number }>({ en: "Hide {count} untrained", "zh-CN": "收起 {count} 项未加点的" }),
  adding: {
    value: {
      open: message({ en: "+ Add your own", "zh-CN": "+ 自定义一项" }),
      content: message({ en: "Number", "zh-CN": "数值" }),
    },
    roll: {
      open: message({ en: "+ Save a roll", "zh-CN": "+ 添加表达式" }),
      content: message({ en: "Dice, such as 1d6+2", "zh-CN": "表达式，如 1d6+2" }),
    },
    note: {
      open: message({ en: "+ Add a note", "zh-CN": "+ 添加备注" }),
      content: message({ en: "Text", "zh-CN": "内容" }),
    },
  },
  name: message({ en: "Name", "zh-CN": "名称" }),
  add: message({ en: "Add", "zh-CN": "添加" }),
  cancel: message({ en: "Cancel", "zh-CN": "取消" }),
  historyHint: message({
    en: "The latest changes, from chat and from here. Undoing several at once can itself be undone.",
    "zh-CN": "最近的改动，群里和网页上的都在内。一次撤销多步之后，还可以反悔。",
  }),
  noHistory: message({ en: "No changes are kept for this card.", "zh-CN": "这张卡没有留下改动记录。" }),
  goBack: message({ en: "Undo to here", "zh-CN": "撤销到这里" }),
  copy: message({ en: "Make a copy", "zh-CN": "复制一张" }),
  delete: message({ en: "Delete this card", "zh-CN": "删除这张卡" }),
  deleteHint: message({ en: "A deleted card can be restored for 7 days.", "zh-CN": "删除后 7 天内可以恢复。" }),
});

export const savingText = messages("page.cards.saving", {
  saving: message({ en: "Saving…", "zh-CN": "保存中…" }),
  saved: message({ en: "Saved.", "zh-CN": "已保存" }),
  undo: message({ en: "Undo", "zh-CN": "撤销" }),
  close: message({ en: "OK", "zh-CN": "知道了" }),
  notSaved: message<{ count: number }>({
    en: "{count, plural, one {# change is} other {# changes are}} not saved yet, and kept in this tab.",
    "zh-CN": "有 {count} 处修改还没保存，仍留在这个页面上。",
  }),
  refresh: message({ en: "Refresh", "zh-CN": "刷新" }),
  discard: message({ en: "Discard", "zh-CN": "放弃" }),
  fault: message<{ label: string; why: string }>({
    en: "{label} is not saved. {why}",
    "zh-CN": "{label} 未保存。{why}",
  }),
  conflict: message<{ label: string; theirs: string; mine: string }>({
    en: "{label} is now {theirs} on the card, and you put {mine}. Which is right?",
    "zh-CN": "卡上的{label}现在是 {theirs}，你填的是 {mine}。以哪个为准？",
  }),
  keep: message<{ value: string }>({ en: "Keep {value}", "zh-CN": "保留 {value}" }),
  use: message<{ value: string }>({ en: "Use {value}", "zh-CN": "改为 {value}" }),
  empty: message({ en: "empty", "zh-CN": "空" }),
});
