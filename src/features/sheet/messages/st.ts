import { help, label } from "../../../core/messages/label.ts";
import { localized } from "../../../core/messages/locale.ts";

export const stText = localized(
  {
    usage: "Store values with .st STR 50 DEX 60, change one with .st hp-1d6, see them with .st show. More: .help st",
    between: " | ",
    stored: (who: string, count: number, shown: string, summed: boolean): string =>
      `${who}: stored ${count} ${count === 1 ? "value" : "values"}.${summed ? " See them with .st show" : ""}${shown && `\n${shown}`}`,
    changed: (who: string, lines: readonly string[]): string =>
      `${who}:${lines.length > 1 ? "\n" : " "}${lines.join("\n")}`,
    working: (text: string): string => ` (${text})`,
    signed: (sign: number, working: string): string => `${sign > 0 ? "plus" : "minus"} ${working}`,
    extraOf: (skill: string): string => `${skill} extra bonus`,
    floored: ", which counts as 0",
    capped: (maximum: number): string => `, held at the maximum of ${maximum}`,
    ownNames: (names: string): string => `New names of your own: ${names}`,
    rolledOnce: (name: string, notation: string): string =>
      `That was rolled once. To save the roll itself: .st &${name}=${notation}`,
    conflict: (name: string, kept: number, dropped: number): string => `${name} ${kept} (not ${dropped})`,
    conflicts: (list: string): string => `Given twice with different numbers. Kept: ${list}`,
    missing: (names: string): string => `The roll will work once the card has: ${names}`,
    overfull: (name: string, value: number, most: number, maximum: string): string =>
      `${name} ${value} is above its maximum of ${most}. If the maximum is wrong: .st ${maximum} ${value}`,
    nothingChanged: (why: string): string => `Nothing changed.\n${why}`,
    unreadable: (parts: string): string => `Could not read: ${parts}`,
    fraction: (part: string): string => `Not stored: ${part}. Values are whole numbers.`,
    longName: (part: string): string => `Not stored: ${part}. A name has at most 32 characters.`,
    needsD20: (part: string): string =>
      `The * in ${part} marks D&D proficiency, and this is not a D&D card. Switch the channel with .set dnd first.`,
    sheetTotal: (part: string): string =>
      `Not stored: ${part}. Totals are worked out for you: mark proficiency as Stealth* or DEX*, expertise as Stealth*2.`,
    ownStar: (part: string): string =>
      `Not stored: ${part}. Write a tool proficiency as Herbalism Kit*:0, and a count as Potions:2`,
    noAbility: (name: string): string =>
      `${name} adds no ability modifier. Add one when you roll, as in .check ${name}+dex`,
    alternatives: (part: string): string =>
      `The / in ${part} would divide. Give one amount, or for a Sanity check use .sc 1/1d6`,
    casting: (part: string): string =>
      `Not stored: ${part}. Name an ability or a class, as in Casting:WIS or Casting:wizard`,
    range: (part: string, min: number, max: number): string =>
      `Not stored: ${part}. On this card it runs from ${min} to ${max}.`,
    ambiguous: (part: string, whole: string, apart: string | undefined): string =>
      `Not stored: ${part}. Put a colon where the name ends.\nOne value: .st ${whole}${apart ? `\nSeparate values: .st ${apart}` : ""}`,
    noValue: (name: string, near: readonly string[]): string =>
      `The card has no value for ${name}. ${near.length > 0 ? `Did you mean ${near.join(", ")}?` : `Set one first, as in .st ${name}:10`}`,
    absent: (names: string): string => `Not on the card: ${names}`,
    notSet: (names: string): string => `Not set on the card: ${names}`,
    rollName: (part: string): string =>
      `Not stored: ${part}. A saved roll's name is one word of up to 32 letters, digits and _, which starts with a letter and does not read as dice.`,
    gaveUp: (part: string): string =>
      `The string has too many parts, so reading stopped here. Send the rest again: ${part}`,
    ranges: (part: string): string => `Not stored: ${part}. The / would divide. Save a roll for each range.`,
    notation: (part: string, why: string): string => `Not stored: ${part}. ${why}`,
    tooSane: (value: number, most: number): string =>
      `SAN ${value} is above its maximum of ${most}. To lower it: .st SAN ${most}`,
    leftOver: (count: number, names: string): string =>
      `The card still has ${count} older ${count === 1 ? "value" : "values"}: ${names}. For a new character: .undo, then .pc new NAME`,
    cycle: (name: string): string => `The saved roll ${name} would lead back to itself in a cycle, so nothing changed.`,
    oneRound: (text: string): string => `${text} rolls several rounds, and a value takes one. Nothing changed.`,
    tooLong: (most: number): string =>
      `A card string has at most ${most} characters. Send it in parts. Nothing changed.`,
    tooMuch: (most: number): string =>
      `That is too much to work out at once (at most ${most} changes and rolls). Send it in parts. Nothing changed.`,
    tooManyValues: (most: number): string =>
      `A card holds at most ${most} values, so nothing changed. Make room with .st del`,
    tooManyNames: (most: number): string => `Name at most ${most} values at a time.`,
    ownerOnly: (name: string): string =>
      `Only ${name} can clear, delete from, rename or replace that card. Nothing changed.`,
    deleteWhat: "Name the values to remove, as in .st del Latin. To delete a card: .pc del",
    deleted: (who: string, names: string): string => `${who}: removed ${names}. Take it back with .undo`,
    clearAlone: ".st clr empties the whole card and takes nothing after it. To remove some values: .st del",
    cleared: (who: string): string => `${who}'s card is now empty. Take it back with .undo`,
    exportAlone: ".st export prints the card in use and takes nothing after it. Switch cards with .pc tag",
    exported: (who: string, commands: number): string =>
      `${who}'s card is in the file. To import it, send ${commands === 1 ? "its text" : `its ${commands} commands in turn`}.`,
  },
  {
    usage: "录入：.st 力量50 敏捷60；增减：.st hp-1d6；查看：.st show。详见 .help st",
    between: "｜",
    stored: (who: string, count: number, shown: string, summed: boolean): string =>
      `${who} 录入了 ${count} 项${summed ? "，可用 .st show 查看" : ""}${shown && `\n${shown}`}`,
    changed: (who: string, lines: readonly string[]): string =>
      `${who}：${lines.length > 1 ? "\n" : ""}${lines.join("\n")}`,
    working: (text: string): string => `（${text}）`,
    signed: (sign: number, working: string): string => `${sign > 0 ? "加" : "减"} ${working}`,
    extraOf: (skill: string): string => `${skill}额外加值`,
    floored: "，按 0 计",
    capped: (maximum: number): string => `，已到上限 ${maximum}`,
    ownNames: (names: string): string => `新的自定义项：${names}`,
    rolledOnce: (name: string, notation: string): string =>
      `存下的是这次的点数。要存表达式请写 .st &${name}=${notation}`,
    conflict: (name: string, kept: number, dropped: number): string => `${name} ${kept}（未取 ${dropped}）`,
    conflicts: (list: string): string => `同一项写了不同的数值，已取：${list}`,
    missing: (names: string): string => `卡上还没有 ${names}，录入后这个表达式才能用。`,
    overfull: (name: string, value: number, most: number, maximum: string): string =>
      `${name} ${value} 高于上限 ${most}。如果是上限不对：.st ${maximum}${value}`,
    nothingChanged: (why: string): string => `未作改动。\n${why}`,
    unreadable: (parts: string): string => `无法识别：${parts}`,
    fraction: (part: string): string => `未录入「${part}」：数值只能是整数。`,
    longName: (part: string): string => `未录入「${part}」：名称最多 32 个字。`,
    needsD20: (part: string): string => `「${part}」里的 * 是 D&D 的熟练标记，而这不是 D&D 角色卡。请先 .set dnd`,
    sheetTotal: (part: string): string => `未录入「${part}」：总加值会自动算出。熟练写 隐匿* 或 敏捷*，专精写 隐匿*2`,
    ownStar: (part: string): string => `未录入「${part}」：工具熟练写成 盗贼工具*:0，数量写成 药水:2`,
    noAbility: (name: string): string => `${name}不含属性调整值，检定时请加上，如 .check ${name}+敏捷`,
    alternatives: (part: string): string => `「${part}」里的 / 会被当作除号。请只写一个数值；理智检定请用 .sc 1/1d6`,
    casting: (part: string): string => `未录入「${part}」：请写属性或职业，如 施法属性:感知、施法属性:法师`,
    range: (part: string, min: number, max: number): string =>
      `未录入「${part}」：在这张卡上应在 ${min} 到 ${max} 之间。`,
    ambiguous: (part: string, whole: string, apart: string | undefined): string =>
      `未录入「${part}」：请在名称和数值之间加冒号。\n是一项：.st ${whole}${apart ? `\n是几项：.st ${apart}` : ""}`,
    noValue: (name: string, near: readonly string[]): string =>
      `卡上没有「${name}」的数值。${near.length > 0 ? `是不是：${near.join("、")}？` : `请先录入，如 .st ${name}:10`}`,
    absent: (names: string): string => `卡上没有：${names}`,
    notSet: (names: string): string => `卡上没有录入过：${names}`,
    rollName: (part: string): string =>
      `未录入「${part}」：表达式的名字要以文字开头，最多 32 个字，不含空格和符号，也不能像骰子（如 d20）。`,
    gaveUp: (part: string): string => `内容太多，以下部分没有读取，请另发一次：${part}`,
    ranges: (part: string): string => `未录入「${part}」：/ 会被当作除号，请按射程分开存。`,
    notation: (part: string, why: string): string => `未录入「${part}」：${why}`,
    tooSane: (value: number, most: number): string => `理智 ${value} 高于上限 ${most}，可用 .st 理智${most} 调低。`,
    leftOver: (count: number, names: string): string =>
      `卡上还留有 ${count} 项旧数值：${names}。如果这是新角色：先 .undo，再 .pc new 名字`,
    cycle: (name: string): string => `表达式「${name}」会循环引用自己，未作改动。`,
    oneRound: (text: string): string => `「${text}」是多轮掷骰，不能当作一个数值。未作改动。`,
    tooLong: (most: number): string => `一次最多录入 ${most} 个字，请分几次发。未作改动。`,
    tooMuch: (most: number): string => `一次要算的太多了（增减和表达式最多 ${most} 项），请分几次发。未作改动。`,
    tooManyValues: (most: number): string => `一张卡最多 ${most} 项数值，未作改动。可用 .st del 删去一些。`,
    tooManyNames: (most: number): string => `一次最多写 ${most} 项。`,
    ownerOnly: (name: string): string => `只有 ${name} 本人能清空、删除、改名或更换这张卡。未作改动。`,
    deleteWhat: "请写出要删的项，如 .st del 拉丁语。删整张卡用 .pc del",
    deleted: (who: string, names: string): string => `${who} 删除了：${names}。可用 .undo 撤销。`,
    clearAlone: ".st clr 会清空整张卡，后面不跟内容。只删几项请用 .st del",
    cleared: (who: string): string => `已清空 ${who} 的角色卡。可用 .undo 撤销。`,
    exportAlone: ".st export 导出正在用的卡，后面不跟内容。换卡用 .pc tag",
    exported: (who: string, commands: number): string =>
      `${who} 的角色卡见文件。${commands === 1 ? "发送其中的文字" : `依次发送其中的 ${commands} 条指令`}即可导入。`,
  },
);

export const stHelp = help(
  {
    summary: "Store, change and show your card's values",
    examples: [
      [".st STR 55 CON 50 SIZ 60 POW 65 Spot Hidden 60", "store values, or paste a card maker's string"],
      [".st Ada-DEX 70 INT 75", "name the card too"],
      [".st hp-1d6 san+2", "change values"],
      [".st Luck 3d6*5", "roll a value"],
      [".st &sword=1d8+db", "save a roll, for .r sword"],
      [".st show", "the card, or the values that you name"],
      [".st export", "a string that imports to the same card"],
      [".st del Luck", "remove values"],
      [".st clr", "empty the card"],
    ],
    notes:
      "The keeper adds @player to change another's card. D&D: DEX*:16 is a proficient save, Stealth* proficiency, Stealth*2 expertise, *0.5 half.",
  },
  {
    summary: "录入、修改和查看角色卡",
    examples: [
      [".st 力量55 体质50 体型60 意志65 侦查60", "录入，也可以直接粘贴车卡工具导出的文本"],
      [".st 艾达-敏捷70智力75", "同时给卡起名"],
      [".st hp-1d6 san+2", "增减"],
      [".st 幸运3d6*5", "掷骰决定数值"],
      [".st &长剑=1d8+db", "存表达式，之后 .r 长剑"],
      [".st show", "查看整张卡，或写出的几项"],
      [".st export", "导出，可原样再导入"],
      [".st del 幸运", "删除几项"],
      [".st clr", "清空这张卡"],
    ],
    notes: "守秘人加上 @玩家 可以改别人的卡。D&D：敏捷*:16 表示豁免熟练，隐匿* 熟练，隐匿*2 专精，*0.5 半熟练。",
  },
);

export const stLabels = {
  st: label("Your card's values", "属性", "角色卡的数值"),
  import: label("Paste a whole card string", "导入", "粘贴整段角色卡文本"),
  edit: label("Store or change several values", "录入", "录入或增减多项数值"),
  set: label("Set one value", "设置", "设置一项数值"),
  change: label("Add to a value, or take from it", "增减", "增减一项数值"),
  roll: label("Save a roll under a name", "存表达式", "给表达式起名存下"),
  show: label("Show the card, or one value", "查看", "查看整张卡或其中一项"),
  del: label("Remove a value or a saved roll", "删除", "删除一项数值或表达式"),
  clear: label("Empty the card", "清空", "清空这张卡"),
  export: label("Print the card as a string that imports again", "导出", "导出为可再导入的文本"),
  values: label("Such as STR 55 DEX 70, or hp-1d6", "内容", "如 力量55敏捷70，或 hp-1d6"),
  name: label("A skill, a characteristic or a name of your own", "名称", "技能、属性或自定义项"),
  value: label("A number, or dice such as 3d6*5", "数值", "数字，或 3d6*5 这样的表达式"),
  by: label("Such as -1d6 or +2", "变化", "如 -1d6 或 +2"),
  rollName: label("What to call it, in one word", "名称", "表达式的名字"),
  expr: label("Such as 1d8+db", "表达式", "如 1d8+db"),
};
