import { label } from "../../../core/messages/label.ts";
import { message, messages } from "../../../core/messages/message.ts";

export const stText = messages("sheet.st", {
  usage: message({
    en: "Store values with .st STR 50 DEX 60, change one with .st hp-1d6, see them with .st show. More: .help st",
    "zh-CN": "录入：.st 力量50 敏捷60；增减：.st hp-1d6；查看：.st show。详见 .help st",
  }),
  between: message({ en: " | ", "zh-CN": "｜" }),
  stored: message<{ who: string; count: number }>({
    en: "{who}: stored {count} {count, plural, one {value} other {values}}.",
    "zh-CN": "{who} 录入了 {count} 项",
  }),
  storedMany: message<{ who: string; count: number }>({
    en: "{who}: stored {count} values. See them with .st show",
    "zh-CN": "{who} 录入了 {count} 项，可用 .st show 查看",
  }),
  oneLine: message<{ who: string; line: string }>({ en: "{who}: {line}", "zh-CN": "{who}：{line}" }),
  severalLines: message<{ who: string; lines: string }>({ en: "{who}:\n{lines}", "zh-CN": "{who}：\n{lines}" }),
  working: message<{ text: string }>({ en: " ({text})", "zh-CN": "（{text}）" }),
  plus: message<{ working: string }>({ en: "plus {working}", "zh-CN": "加 {working}" }),
  minus: message<{ working: string }>({ en: "minus {working}", "zh-CN": "减 {working}" }),
  floored: message({ en: ", which counts as 0", "zh-CN": "，按 0 计" }),
  capped: message<{ maximum: number }>({ en: ", held at the maximum of {maximum}", "zh-CN": "，已到上限 {maximum}" }),
  ownNames: message<{ names: string }>({ en: "New names of your own: {names}", "zh-CN": "新的自定义项：{names}" }),
  rolledOnce: message<{ name: string; notation: string }>({
    en: "That was rolled once. To save the roll itself: .st &{name}={notation}",
    "zh-CN": "存下的是这次的点数。要存表达式请写 .st &{name}={notation}",
  }),
  conflict: message<{ name: string; kept: number; dropped: number }>({
    en: "{name} {kept} (not {dropped})",
    "zh-CN": "{name} {kept}（未取 {dropped}）",
  }),
  conflicts: message<{ list: string }>({
    en: "Given twice with different numbers. Kept: {list}",
    "zh-CN": "同一项写了不同的数值，已取：{list}",
  }),
  missing: message<{ names: string }>({
    en: "The roll will work once the card has: {names}",
    "zh-CN": "卡上还没有 {names}，录入后这个表达式才能用。",
  }),
  overfull: message<{ name: string; value: number; most: number; maximum: string }>({
    en: "{name} {value} is above its maximum of {most}. If the maximum is wrong: .st {maximum} {value}",
    "zh-CN": "{name} {value} 高于上限 {most}。如果是上限不对：.st {maximum}{value}",
  }),
  nothingChanged: message<{ why: string }>({ en: "Nothing changed.\n{why}", "zh-CN": "未作改动。\n{why}" }),
  unreadable: message<{ parts: string }>({ en: "Could not read: {parts}", "zh-CN": "无法识别：{parts}" }),
  passedOver: message<{ parts: string }>({ en: "Passed over: {parts}", "zh-CN": "已略过：{parts}" }),
  leftEmpty: message<{ parts: string }>({ en: "No value given: {parts}", "zh-CN": "没有填数值：{parts}" }),
  readAs: message<{ names: string }>({ en: "Read as: {names}", "zh-CN": "已按标准名记录：{names}" }),
  seeHistory: message({ en: "For the card's changes: .pc history", "zh-CN": "角色卡的改动记录：.pc history" }),
  note: message<{ name: string; text: string }>({ en: "{name}: {text}", "zh-CN": "{name}：{text}" }),
  toHit: message<{ roll: string; bonus: string }>({ en: "{roll} ({bonus} to hit)", "zh-CN": "{roll}（命中 {bonus}）" }),
  lethal: message<{ roll: string; rating: number }>({
    en: "{roll} (Lethality {rating}%)",
    "zh-CN": "{roll}（致死率 {rating}%）",
  }),
  reason: message<{ reason: string }>({ en: "Reason: {reason}", "zh-CN": "原因：{reason}" }),
  notEnough: message<{ name: string; had: number; short: number }>({
    en: "Not enough {name}: there was only {had}, which is {short} short. Take it back with .undo",
    "zh-CN": "{name}不足：只有 {had}，还差 {short}。可用 .undo 撤销。",
  }),
  longNote: message<{ part: string }>({
    en: "Not stored: {part}. A note has at most 200 characters.",
    "zh-CN": "未录入「{part}」：备注最多 200 个字。",
  }),
  columns: message<{ part: string }>({
    en: "Not stored: {part}. The row of values does not match the row of names, cell for cell.",
    "zh-CN": "未录入「{part}」：数值和上一行的名称对不上，请检查格数。",
  }),
  laterRows: message<{ part: string }>({
    en: "Only the first character was read. Send the next one by itself: {part}",
    "zh-CN": "只读取了第一个角色，其余请分开发送：{part}",
  }),
  fraction: message<{ part: string }>({
    en: "Not stored: {part}. Values are whole numbers.",
    "zh-CN": "未录入「{part}」：数值只能是整数。",
  }),
  longName: message<{ part: string }>({
    en: "Not stored: {part}. A name has at most 32 characters.",
    "zh-CN": "未录入「{part}」：名称最多 32 个字。",
  }),
  alternatives: message<{ part: string }>({
    en: "The / in {part} would divide. Give one amount, or for a Sanity check use .sc 1/1d6",
    "zh-CN": "「{part}」里的 / 会被当作除号。请只写一个数值；理智检定请用 .sc 1/1d6",
  }),
  range: message<{ part: string; min: number; max: number }>({
    en: "Not stored: {part}. On this card it runs from {min} to {max}.",
    "zh-CN": "未录入「{part}」：在这张卡上应在 {min} 到 {max} 之间。",
  }),
  ambiguous: message<{ part: string; whole: string }>({
    en: "Not stored: {part}. Put a colon where the name ends.\nOne value: .st {whole}",
    "zh-CN": "未录入「{part}」：请在名称和数值之间加冒号。\n是一项：.st {whole}",
  }),
  ambiguousApart: message<{ apart: string }>({ en: "Separate values: .st {apart}", "zh-CN": "是几项：.st {apart}" }),
  noValue: message<{ name: string }>({
    en: "The card has no value for {name}. Set one first, as in .st {name}:10",
    "zh-CN": "卡上没有「{name}」的数值。请先录入，如 .st {name}:10",
  }),
  noValueButNear: message<{ name: string; near: readonly string[] }>({
    en: "The card has no value for {name}. Did you mean {near}?",
    "zh-CN": "卡上没有「{name}」的数值。是不是：{near}？",
  }),
  absent: message<{ names: string }>({ en: "Not on the card: {names}", "zh-CN": "卡上没有：{names}" }),
  notSet: message<{ names: string }>({ en: "Not set on the card: {names}", "zh-CN": "卡上没有录入过：{names}" }),
  rollName: message<{ part: string }>({
    en: "Not stored: {part}. A saved roll's name is one word of up to 32 letters, digits and _, which starts with a letter and does not read as dice.",
    "zh-CN": "未录入「{part}」：表达式的名字要以文字开头，最多 32 个字，不含空格和符号，也不能像骰子（如 d20）。",
  }),
  gaveUp: message<{ part: string }>({
    en: "The string has too many parts, so reading stopped here. Send the rest again: {part}",
    "zh-CN": "内容太多，以下部分没有读取，请另发一次：{part}",
  }),
  ranges: message<{ part: string }>({
    en: "Not stored: {part}. The / would divide. Save a roll for each range.",
    "zh-CN": "未录入「{part}」：/ 会被当作除号，请按射程分开存。",
  }),
  notation: message<{ part: string; why: string }>({
    en: "Not stored: {part}. {why}",
    "zh-CN": "未录入「{part}」：{why}",
  }),
  leftOver: message<{ count: number; names: string }>({
    en: "The card still has {count} older {count, plural, one {value} other {values}}: {names}. For a new character: .undo, then .pc new NAME",
    "zh-CN": "卡上还留有 {count} 项旧数值：{names}。如果这是新角色：先 .undo，再 .pc new 名字",
  }),
  cycle: message<{ name: string }>({
    en: "The saved roll {name} would lead back to itself in a cycle, so nothing changed.",
    "zh-CN": "表达式「{name}」会循环引用自己，未作改动。",
  }),
  oneRound: message<{ text: string }>({
    en: "{text} rolls several rounds, and a value takes one. Nothing changed.",
    "zh-CN": "「{text}」是多轮掷骰，不能当作一个数值。未作改动。",
  }),
  tooLong: message<{ most: number }>({
    en: "A card string has at most {most} characters. Send it in parts. Nothing changed.",
    "zh-CN": "一次最多录入 {most} 个字，请分几次发。未作改动。",
  }),
  tooMuch: message<{ most: number }>({
    en: "That is too much to work out at once (at most {most} changes and rolls). Send it in parts. Nothing changed.",
    "zh-CN": "一次要算的太多了（增减和表达式最多 {most} 项），请分几次发。未作改动。",
  }),
  tooManyNames: message<{ most: number }>({
    en: "Name at most {most} values at a time.",
    "zh-CN": "一次最多写 {most} 项。",
  }),
  ownerOnly: message<{ name: string }>({
    en: "Only {name} can clear, delete from, rename or replace that card. Nothing changed.",
    "zh-CN": "只有 {name} 本人能清空、删除、改名或更换这张卡。未作改动。",
  }),
  deleteWhat: message({
    en: "Name the values to remove, as in .st del Latin. To delete a card: .pc del",
    "zh-CN": "请写出要删的项，如 .st del 拉丁语。删整张卡用 .pc del",
  }),
  deleted: message<{ who: string; names: string }>({
    en: "{who}: removed {names}. Take it back with .undo",
    "zh-CN": "{who} 删除了：{names}。可用 .undo 撤销。",
  }),
  clearAlone: message({
    en: ".st clr empties the whole card and takes nothing after it. To remove some values: .st del",
    "zh-CN": ".st clr 会清空整张卡，后面不跟内容。只删几项请用 .st del",
  }),
  cleared: message<{ who: string }>({
    en: "{who}'s card is now empty. Take it back with .undo",
    "zh-CN": "已清空 {who} 的角色卡。可用 .undo 撤销。",
  }),
  exportAlone: message({
    en: ".st export prints the card in use and takes nothing after it. Switch cards with .pc tag",
    "zh-CN": ".st export 导出正在用的卡，后面不跟内容。换卡用 .pc tag",
  }),
  exported: message<{ who: string; commands: number }>({
    en: "{who}'s card is in the file. To import it, send {commands, plural, =1 {its text} other {its {commands} commands in turn}}.",
    "zh-CN":
      "{who} 的角色卡见文件。{commands, plural, =1 {发送其中的文字} other {依次发送其中的 {commands} 条指令}}即可导入。",
  }),
});

export const stLabels = messages("sheet.slash.st", {
  st: label({ en: "Your card's values", "zh-CN": ["属性", "角色卡的数值"] }),
  import: label({ en: "Paste a whole card string", "zh-CN": ["导入", "粘贴整段角色卡文本"] }),
  edit: label({ en: "Store or change several values", "zh-CN": ["录入", "录入或增减多项数值"] }),
  set: label({ en: "Set one value", "zh-CN": ["设置", "设置一项数值"] }),
  change: label({ en: "Add to a value, or take from it", "zh-CN": ["增减", "增减一项数值"] }),
  roll: label({ en: "Save a roll under a name", "zh-CN": ["存表达式", "给表达式起名存下"] }),
  show: label({ en: "Show the card, or one value", "zh-CN": ["查看", "查看整张卡或其中一项"] }),
  del: label({ en: "Remove a value or a saved roll", "zh-CN": ["删除", "删除一项数值或表达式"] }),
  clear: label({ en: "Empty the card", "zh-CN": ["清空", "清空这张卡"] }),
  export: label({ en: "Print the card as a string that imports again", "zh-CN": ["导出", "导出为可再导入的文本"] }),
  values: label({ en: "Such as STR 55 DEX 70, or hp-1d6", "zh-CN": ["内容", "如 力量55敏捷70，或 hp-1d6"] }),
  name: label({ en: "A skill, a characteristic or a name of your own", "zh-CN": ["名称", "技能、属性或自定义项"] }),
  value: label({ en: "A number, or dice such as 3d6*5", "zh-CN": ["数值", "数字，或 3d6*5 这样的表达式"] }),
  by: label({ en: "Such as -1d6 or +2", "zh-CN": ["变化", "如 -1d6 或 +2"] }),
  rollName: label({ en: "What to call it, in one word", "zh-CN": ["名称", "表达式的名字"] }),
  expr: label({ en: "Such as 1d8+db", "zh-CN": ["表达式", "如 1d8+db"] }),
});
