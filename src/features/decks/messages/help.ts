import { help, label } from "../../../core/messages/label.ts";
import { messages } from "../../../core/messages/message.ts";

export const deckHelp = messages("deck.help", {
  draw: help({
    en: {
      summary: "Draws from a deck.",
      examples: [
        [".draw tarot", "one card"],
        [".draw cards 5", "five, with no repeats"],
        [".draw investigator", "a background"],
        [".draw list", "the deck files"],
        [".draw keys", "the names that can be drawn"],
        [".draw search card", "names with that word in them"],
        [".draw desc tarot", "about a deck"],
      ],
      notes: ".drawh draws in secret, and .deck adds your own decks.",
    },
    "zh-CN": {
      summary: "从牌组里抽取。",
      examples: [
        [".draw 塔罗牌", "抽一张"],
        [".draw 扑克牌 5", "抽五张，不重复"],
        [".draw 调查员", "随机背景"],
        [".draw list", "列出牌堆"],
        [".draw keys", "列出可抽取的牌组"],
        [".draw search 塔罗", "按名字查找"],
        [".draw desc 塔罗牌", "查看简介"],
      ],
      notes: ".drawh 是暗抽，.deck 可添加自己的牌堆。",
    },
  }),
  hidden: help({
    en: {
      summary: "Draws in secret: you get the result, and the channel its seal.",
      examples: [
        [".drawh tarot", "one card"],
        [".drawh cards 2", "two, with no repeats"],
      ],
      notes: ".reveal shows it to everyone.",
    },
    "zh-CN": {
      summary: "暗抽：结果只发给你，群里只公布封印。",
      examples: [
        [".drawh 塔罗牌", "暗抽一张"],
        [".drawh 扑克牌 2", "暗抽两张，不重复"],
      ],
      notes: "可用 .reveal 公开。",
    },
  }),
  deck: help({
    en: {
      summary: "Adds and deletes this group’s decks. For admins and the keeper.",
      examples: [
        [".deck new weather=sun|rain|::3::fog", "a short deck, in which fog has weight 3"],
        ['.deck add {"loot":["[2d6] coins","a key"]}', "a pasted deck; or attach its file"],
        [".deck list", "the deck files"],
        [".deck del weather", "deletes one"],
      ],
      notes:
        "It takes Dice!’s JSON, SinaNya’s YAML and SealDice’s TOML, up to 1 MB. A file of the same name is replaced. The operator’s .deck global add serves every group.",
    },
    "zh-CN": {
      summary: "增删本群的牌堆，限管理员和守秘人。",
      examples: [
        [".deck new 天气=晴|雨|::3::雾", "简单的牌堆，雾的权重为 3"],
        ['.deck add {"战利品":["[2d6]枚硬币","一把钥匙"]}', "粘贴牌堆内容，也可附上文件"],
        [".deck list", "列出牌堆"],
        [".deck del 天气", "删除"],
      ],
      notes:
        "支持 Dice! 的 JSON、塔骰的 YAML 和海豹的 TOML，最大 1 MB。同名牌堆会被替换。骰主用 .deck global add 添加的牌堆对所有群生效。",
    },
  }),
});

export const deckLabels = messages("deck.label", {
  draw: label({ en: "Draw from a deck", "zh-CN": ["抽牌", "从牌组里抽取"] }),
  command: label({ en: "Add, list and search decks, or draw in secret", "zh-CN": ["牌堆", "添加、查看牌堆，或暗抽"] }),
  hidden: label({ en: "Draw in secret, and post a seal", "zh-CN": ["暗抽", "暗中抽取，并公布封印"] }),
  add: label({ en: "Add a JSON, YAML or TOML deck", "zh-CN": ["添加", "添加 JSON、YAML 或 TOML 牌堆"] }),
  new: label({ en: "Make a deck from a short list", "zh-CN": ["新建", "用几个条目新建牌堆"] }),
  remove: label({ en: "Delete a deck", "zh-CN": ["删除", "删除牌堆"] }),
  list: label({ en: "List the deck files", "zh-CN": ["列表", "列出牌堆"] }),
  keys: label({ en: "List the names that can be drawn", "zh-CN": ["牌组", "列出可抽取的牌组"] }),
  search: label({ en: "Find a deck by part of its name", "zh-CN": ["搜索", "按名字查找牌组"] }),
  about: label({ en: "Show a deck’s author and description", "zh-CN": ["详情", "查看牌堆的作者和简介"] }),
  deck: label({ en: "The deck", "zh-CN": ["牌组", "牌组名"] }),
  fileName: label({ en: "The deck file’s name", "zh-CN": ["牌堆", "牌堆名"] }),
  count: label({ en: "How many, with no repeats", "zh-CN": ["次数", "抽几次，不重复"] }),
  page: label({ en: "Which page", "zh-CN": ["页码", "第几页"] }),
  global: label({ en: "For every group (the operator only)", "zh-CN": ["全局", "对所有群生效（仅骰主）"] }),
  file: label({ en: "The file, up to 1 MB", "zh-CN": ["文件", "牌堆文件，最大 1 MB"] }),
  name: label({ en: "The deck’s name", "zh-CN": ["名字", "牌堆的名字"] }),
  entries: label({ en: "The entries, with | between them", "zh-CN": ["条目", "条目，用 | 分隔"] }),
  word: label({ en: "Part of a name", "zh-CN": ["关键词", "名字的一部分"] }),
});
