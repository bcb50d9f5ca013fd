import { help } from "../../../core/messages/label.ts";
import { messages } from "../../../core/messages/message.ts";

export const sheetHelp = messages("sheet.help", {
  st: help({
    en: {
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
        ".st import takes an attached character file. The keeper adds @player to change another's card. D&D: DEX*:16 is a proficient save, Stealth* proficiency, Stealth*2 expertise, *0.5 half.",
    },
    "zh-CN": {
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
      notes:
        ".st import 导入附带的角色文件。守秘人加上 @玩家 可以改别人的卡。D&D：敏捷*:16 表示豁免熟练，隐匿* 熟练，隐匿*2 专精，*0.5 半熟练。",
    },
  }),
  pc: help({
    en: {
      summary: "Keep several cards, and choose one for this channel",
      examples: [
        [".pc new Harvey", "make a card and use it here"],
        [".pc list", "your cards, numbered"],
        [".pc tag 1", "use a card here, by name or number"],
        [".pc show 1", "look at any of them"],
        [".pc rename Walters", "rename the card in use"],
        [".pc rule DG", "its house rule, where the channel has none"],
        [".pc history", "its last changes, and who made them"],
        [".pc save Spare", "keep a copy"],
        [".pc load Spare", "play the copy"],
        [".pc untag", "use no card here"],
        [".pc export", "all your cards, for .pc import"],
        [".pc del Walters", "delete a card"],
        [".pc restore Walters", "bring it back, within 7 days"],
      ],
      notes:
        "A card that follows you here from elsewhere is on loan: only you can change it, until you choose it with .pc tag",
    },
    "zh-CN": {
      summary: "管理多张角色卡",
      examples: [
        [".pc new 哈维", "新建一张并在这里使用"],
        [".pc list", "列出你的卡"],
        [".pc tag 1", "按名字或序号换卡"],
        [".pc show 1", "查看任意一张"],
        [".pc rename 沃尔特", "给正在用的卡改名"],
        [".pc rule DG", "这张卡的房规，群里没设房规时生效"],
        [".pc history", "最近的改动和改动人"],
        [".pc save 备份", "另存一份"],
        [".pc load 备份", "换上副本"],
        [".pc untag", "在这里不用卡"],
        [".pc export", "导出全部卡，用 .pc import 导入"],
        [".pc del 沃尔特", "删除一张卡"],
        [".pc restore 沃尔特", "7 天内可恢复"],
      ],
      notes: "从别处自动带来的卡是暂借的，只有你能修改；发 .pc tag 才算在这里绑定。",
    },
  }),
  undo: help({
    en: {
      summary: "Take back your last card change",
      examples: [[".undo", "also after .st clr, .pc del, or the keeper's change to your card"]],
      notes:
        "Repeat it for up to 20 changes: see .pc history. .undo others takes back all that others changed since your last change. The keeper may add @player.",
    },
    "zh-CN": {
      summary: "撤销最近一次角色卡改动",
      examples: [[".undo", "清空、删卡和守秘人对你的卡的改动也能撤销"]],
      notes: "可连续撤销 20 步，见 .pc history。.undo others 撤销你上次改动之后别人的全部改动。守秘人可加 @玩家。",
    },
  }),
  nn: help({
    en: {
      summary: "The name that replies call you in this channel",
      examples: [
        [".nn Ada", "set it, and name a card that has no name"],
        [".nn clr", "go back to your card's name, or your own"],
      ],
    },
    "zh-CN": {
      summary: "设置你在这里的称呼",
      examples: [
        [".nn 艾达", "设置称呼，没有名字的卡也随之命名"],
        [".nn clr", "改回卡名或本名"],
      ],
    },
  }),
  kp: help({
    en: {
      summary: "The keeper, who may change players' cards",
      examples: [
        [".kp", "take the empty seat, or see who has it"],
        [".kp @player", "name another (keeper or admin)"],
        [".kp clr", "clear the seat (keeper or admin)"],
      ],
    },
    "zh-CN": {
      summary: "守秘人，可以修改玩家的角色卡",
      examples: [
        [".kp", "没人担任时由你担任，否则查看是谁"],
        [".kp @玩家", "指定别人（守秘人或管理员）"],
        [".kp clr", "撤下守秘人（守秘人或管理员）"],
      ],
    },
  }),
});
