import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const helpText = messages("help", {
  title: message<{ name: string }>({
    en: "{name}. Try .r 2d6+3",
    "zh-CN": "{name} 骰子。试试 .r 2d6+3",
  }),
  section: message<{ name: string; words: string }>({ en: "{name}: {words}", "zh-CN": "{name}：{words}" }),
  footer: message<{ word: string }>({
    en: ".help {word} explains a command, and .help cards lists a whole group. Other games: .help set, .help games",
    "zh-CN": ".help {word} 查看用法，.help 管理 列出一整类。别的规则：.help set、.help 更多规则",
  }),
  entry: message<{ typed: string; meaning: string }>({ en: "{typed} — {meaning}", "zh-CN": "{typed} — {meaning}" }),
  alsoTyped: message<{ words: string }>({ en: "Also typed {words}", "zh-CN": "也可写作 {words}" }),
  unknown: message<{ word: string }>({
    en: 'There is no command "{word}". .help shows the menu.',
    "zh-CN": "没有“{word}”这条指令。发送 .help 查看菜单。",
  }),
  misspelled: message<{ word: string; near: readonly string[] }>({
    en: 'There is no command "{word}". Did you mean {near}?',
    "zh-CN": "没有“{word}”这条指令。是不是 {near}？",
  }),
});

export const helpPages = messages("help.help", {
  help: help({
    en: {
      summary: "Show the menu, or explain a command",
      examples: [
        [".help", "the menu"],
        [".help ra", "one command, with examples"],
      ],
      notes: "A command starts with a full stop or a slash, in any case or width.",
    },
    "zh-CN": {
      summary: "查看菜单或某条指令的用法",
      examples: [
        [".help", "菜单"],
        [".help ra", "单条指令和示例"],
      ],
      notes: "指令以 . 。或 / 开头，不分大小写、全半角和简繁体。",
    },
  }),
});

export const helpLabels = messages("help.slash", {
  help: label({ en: "Show the menu, or explain a command", "zh-CN": ["帮助", "查看菜单或某条指令的用法"] }),
  dice: label({ en: "Show the menu", "zh-CN": ["菜单", "查看指令菜单"] }),
  command: label({ en: "The command to explain", "zh-CN": ["指令", "要查看的指令"] }),
});
