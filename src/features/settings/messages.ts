import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";

export const settingsText = messages("settings", {
  heading: message({
    en: "Settings here. Change one with .config KEY VALUE",
    "zh-CN": "这里的设置。用 .config 名称 值 修改",
  }),
  serverHeading: message({
    en: "This server's defaults. Change one with .config server KEY VALUE",
    "zh-CN": "本服务器的默认设置。用 .config server 名称 值 修改",
  }),
  channelOnly: message<{ value: string }>({
    en: "This is for this channel and its threads. For the whole server: .set {value} server",
    "zh-CN": "只对本频道及其子区生效。要用于整个服务器：.set {value} server",
  }),
  serverWide: message({
    en: "This is the default in every channel of the server that has not chosen its own.",
    "zh-CN": "服务器里没有单独设置的频道都以此为准。",
  }),
  keepsOwn: message<{ key: string }>({
    en: "This channel has its own. To follow the server: .config {key} reset",
    "zh-CN": "本频道有单独的设置。要跟随服务器：.config {key} reset",
  }),
  serverAdminOnly: message({
    en: "Only someone with Manage Server can change the server's defaults. Leave out server to change this channel.",
    "zh-CN": "有“管理服务器”权限才能修改服务器的默认设置。去掉 server 可只改本频道。",
  }),
  info: message<{ game: string; source: "server" | "parent" | "here"; die: number }>({
    en: "Game: {game}{source, select, server { (the server's default)} parent { (as in this thread's channel)} other {}}\nDefault die: D{die}",
    "zh-CN": "游戏：{game}{source, select, server {（服务器默认）} parent {（跟随所在频道）} other {}}\n默认骰：D{die}",
  }),
  keeper: message<{ name: string }>({ en: "Keeper: {name}", "zh-CN": "守秘人：{name}" }),
  card: message<{ name: string; loaned: boolean }>({
    en: "Your card: {name}{loaned, select, true { (on loan)} other {}}",
    "zh-CN": "你的角色卡：{name}{loaned, select, true {（暂借）} other {}}",
  }),
  about: message<{ name: string; version: string }>({
    en: "{name} {version}\nThe bot is on here. .help lists its commands, and .bot off silences it.",
    "zh-CN": "{name} {version}\n骰子在这里已开启。发送 .help 查看指令，.bot off 可关闭。",
  }),
  line: message<{ key: string; value: string; meaning: Phrase }>({
    en: "{key} = {value} ({meaning})",
    "zh-CN": "{key} = {value}（{meaning}）",
  }),
  unset: message({ en: "not set", "zh-CN": "未设置" }),
  familiesOn: message<{ families: string }>({ en: "Commands on: {families}", "zh-CN": "已开启的指令：{families}" }),
  familiesOff: message<{ families: string }>({ en: "Commands off: {families}", "zh-CN": "已关闭的指令：{families}" }),
  range: message<{ min: number; max: number }>({ en: "{min} to {max}", "zh-CN": "{min} 到 {max}" }),
  takes: message<{ values: Phrase }>({
    en: "It takes: {values}, or reset",
    "zh-CN": "可设为：{values}，或 reset（恢复默认）",
  }),
  changed: message<{ key: string; before: string; after: string }>({
    en: "{key}: {before} → {after}",
    "zh-CN": "{key}：{before} → {after}",
  }),
  defaultDie: message<{ die: number }>({ en: "The default die is D{die}.", "zh-CN": "默认骰为 D{die}。" }),
  badValue: message<{ key: string; value: string; values: Phrase }>({
    en: '{key} cannot be "{value}". It takes: {values}',
    "zh-CN": "{key} 不能设为“{value}”。可设为：{values}",
  }),
  unknown: message<{ key: string }>({
    en: 'There is no setting "{key}". .config lists them.',
    "zh-CN": "没有“{key}”这项设置。发送 .config 查看全部。",
  }),
  misspelled: message<{ key: string; near: readonly string[] }>({
    en: 'There is no setting "{key}". Did you mean {near}?',
    "zh-CN": "没有“{key}”这项设置。是不是 {near}？",
  }),
  operatorOnly: message<{ key: string }>({
    en: "Only the bot's operator can set {key}, in wrangler.toml.",
    "zh-CN": "{key} 只能由骰主在 wrangler.toml 里设置。",
  }),
  setStatus: message<{ game: string; die: number }>({
    en: "The game here is {game}, and the default die is D{die}. Try .set dnd or .set 20",
    "zh-CN": "这里的游戏是 {game}，默认骰为 D{die}。可用 .set dnd 或 .set 20 修改。",
  }),
  setUsage: message<{ games: readonly string[]; most: number }>({
    en: ".set takes a game ({games}) or the default die's faces (1 to {most}), as in .set 20",
    "zh-CN": ".set 后面写游戏（{games}）或默认骰的面数（1 到 {most}），如 .set 20",
  }),
  botOn: message({
    en: "The bot is on here. .bot off silences it.",
    "zh-CN": "骰子在这里已开启。发送 .bot off 可关闭。",
  }),
  botOff: message({
    en: "The bot is now off here, until an admin sends .bot on",
    "zh-CN": "骰子已在这里关闭，管理员发送 .bot on 可重新开启。",
  }),
  botUsage: message({ en: "Send .bot on or .bot off", "zh-CN": "请发送 .bot on 或 .bot off" }),
});

export const settingsHelp = messages("settings.help", {
  config: help({
    en: {
      summary: "List or change this channel's settings",
      examples: [
        [".config", "list them"],
        [".config volley", "show one, with the values that it takes"],
        [".config lang en", "reply in English"],
        [".config kcd off", "turn a command family off"],
        [".config kcd reset", "back to the default"],
      ],
      notes:
        "In a group, only its owner and admins can change a setting. On Discord, .config server KEY VALUE sets the default for every channel.",
    },
    "zh-CN": {
      summary: "查看或修改这里的设置",
      examples: [
        [".config", "列出设置"],
        [".config volley", "查看一项和它的可选值"],
        [".config lang zh-CN", "用中文回复"],
        [".config kcd off", "关闭一类指令"],
        [".config kcd reset", "恢复默认"],
      ],
      notes: "在群里只有群主和管理员能修改。在 Discord 上，.config server 名称 值 可设置所有频道的默认值。",
    },
  }),
  set: help({
    en: {
      summary: "Choose the game or the default die",
      examples: [
        [".set dnd", "D&D: a d20 by default, and D20 checks"],
        [".set dg", "Delta Green, with its house rule"],
        [".set coc", "Call of Cthulhu"],
        [".set 20", "only the default die"],
        [".set dnd server", "the default for a whole Discord server"],
        [".set info", "what is in force here"],
      ],
      notes: "A keeper whom an admin named may choose the game too.",
    },
    "zh-CN": {
      summary: "切换游戏或默认骰",
      examples: [
        [".set dnd", "D&D：默认 D20，检定也用 D20"],
        [".set dg", "绿色三角洲，并使用它的房规"],
        [".set coc", "克苏鲁的呼唤"],
        [".set 20", "只改默认骰"],
        [".set dnd server", "设为整个 Discord 服务器的默认"],
        [".set info", "查看这里生效的设置"],
      ],
      notes: "管理员指定的守秘人也可以切换游戏。",
    },
  }),
  bot: help({
    en: {
      summary: "Turn the bot off or on in this channel",
      examples: [
        [".bot", "its name and version"],
        [".bot off", "silence it"],
        [".bot on", "wake it"],
      ],
    },
    "zh-CN": {
      summary: "在这里关闭或开启骰子",
      examples: [
        [".bot", "名称和版本"],
        [".bot off", "不再回应"],
        [".bot on", "恢复回应"],
      ],
    },
  }),
});

export const settingsLabels = messages("settings.slash", {
  config: label({ en: "List or change this channel's settings", "zh-CN": ["设置", "查看或修改本频道的设置"] }),
  key: label({ en: "The setting; leave out to list them", "zh-CN": ["名称", "设置的名称；不填则列出全部"] }),
  value: label({ en: "Its new value, or reset", "zh-CN": ["值", "新的值，或 reset"] }),
  set: label({ en: "Choose the game or the default die", "zh-CN": ["切换", "切换游戏或默认骰"] }),
  game: label({ en: "Choose the game", "zh-CN": ["游戏", "切换游戏"] }),
  die: label({ en: "Choose the default die's faces", "zh-CN": ["默认骰", "设定默认骰的面数"] }),
  bot: label({ en: "Turn the bot off or on in this channel", "zh-CN": ["开关", "在本频道关闭或开启骰子"] }),
  server: label({
    en: "For every channel that has not chosen its own",
    "zh-CN": ["服务器", "用于所有没有单独设置的频道"],
  }),
  info: label({ en: "What is in force here", "zh-CN": ["信息", "查看这里生效的设置"] }),
  state: label({ en: "On or off", "zh-CN": ["状态", "开启或关闭"] }),
});

export const switchNames = messages("settings.switch", {
  on: message({ en: "On", "zh-CN": "开启" }),
  off: message({ en: "Off", "zh-CN": "关闭" }),
});
