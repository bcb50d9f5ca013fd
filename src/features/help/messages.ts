import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";

export const helpText = localized(
  {
    title: "edgedice. Try .r 2d6+3 or .ra70",
    sections: {
      dice: "Rolling",
      cards: "Cards",
      coc: "Cthulhu",
      combat: "Combat",
      d20: "D&D",
      kcd: "Tavern",
      table: "Table",
    },
    section: (name: string, words: string): string => `${name}: ${words}`,
    footer: ".help ra explains a command, and .help cards a group.",
    entry: (typed: string, meaning: string): string => `${typed} — ${meaning}`,
    alsoTyped: (words: string): string => `Also typed ${words}`,
    unknown: (word: string, near: readonly string[]): string =>
      `There is no command "${word}". ${near.length > 0 ? `Did you mean ${near.join(", ")}?` : ".help shows the menu."}`,
  },
  {
    title: "edgedice 骰子。试试 .r 2d6+3 或 .ra70",
    sections: {
      dice: "掷骰",
      cards: "角色卡",
      coc: "检定",
      combat: "战斗",
      d20: "D&D",
      kcd: "游戏",
      table: "管理",
    },
    section: (name: string, words: string): string => `${name}：${words}`,
    footer: ".help ra 查看单条指令，.help 角色卡 查看一类。",
    entry: (typed: string, meaning: string): string => `${typed} — ${meaning}`,
    alsoTyped: (words: string): string => `也可写作 ${words}`,
    unknown: (word: string, near: readonly string[]): string =>
      `没有“${word}”这条指令。${near.length > 0 ? `是不是 ${near.join("、")}？` : "发送 .help 查看菜单。"}`,
  },
);

export const helpHelp = help(
  {
    summary: "Show the menu, or explain a command",
    examples: [
      [".help", "the menu"],
      [".help ra", "one command, with examples"],
    ],
    notes: "A command starts with a full stop or a slash, in any case or width.",
  },
  {
    summary: "查看菜单或某条指令的用法",
    examples: [
      [".help", "菜单"],
      [".help ra", "单条指令和示例"],
    ],
    notes: "指令以 . 。或 / 开头，不分大小写、全半角和简繁体。",
  },
);

export const helpLabels = {
  help: label("Show the menu, or explain a command", "帮助", "查看菜单或某条指令的用法"),
  dice: label("Show the menu", "菜单", "查看指令菜单"),
  command: label("The command to explain", "指令", "要查看的指令"),
};
