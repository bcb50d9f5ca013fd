import { help, label } from "../../core/messages/label.ts";
import { localized } from "../../core/messages/locale.ts";

export const settingsText = localized(
  {
    heading: "Settings here. Change one with .config KEY VALUE",
    meanings: new Map<string, string>([
      ["lang", "language of replies"],
      ["game", "game being played"],
      ["die", "faces of the default die"],
      ["rule", "house rule for checks"],
      ["weapon_damage", "hear #weapon with no prefix"],
      ["wp_db", "add DB to weapon damage"],
      ["volley", "how volley hits are counted"],
      ["naturals", "where a natural 20 or 1 decides"],
      ["karmic", "advantage after two failures"],
      ["kcd.target", "winning score"],
      ["kcd.players", "most players"],
      ["kcd.timeout", "seconds per move"],
      ["kcd.hints", "bust and bank hints"],
      ["bot", "the whole bot"],
      ["exit", "delete a group's data on removal"],
    ]),
    familyMeaning: (family: string): string => `the ${family} commands`,
    line: (key: string, value: string, meaning: string): string => `${key} = ${value} (${meaning})`,
    unset: "not set",
    familiesOn: (families: string): string => `Commands on: ${families}`,
    familiesOff: (families: string): string => `Commands off: ${families}`,
    range: (min: number, max: number): string => `${min} to ${max}`,
    takes: (values: string): string => `It takes: ${values}, or reset`,
    changed: (key: string, before: string, after: string): string => `${key}: ${before} → ${after}`,
    gameEffects: (die: number, rule: string): string => `The default die is D${die}, and the house rule is ${rule}.`,
    d20Effects: (die: number): string => `The default die is D${die}, and .ra makes D20 checks.`,
    badValue: (key: string, value: string, values: string): string =>
      `${key} cannot be "${value}". It takes: ${values}`,
    unknown: (key: string, near: readonly string[]): string =>
      `There is no setting "${key}". ${near.length > 0 ? `Did you mean ${near.join(", ")}?` : ".config lists them."}`,
    operatorOnly: (key: string): string => `Only the bot's operator can set ${key}, in wrangler.toml.`,
    privateRule: "A private chat has no house rule. Give your card one with .pc rule",
    setStatus: (game: string, die: number): string =>
      `The game here is ${game}, and the default die is D${die}. Try .set dnd or .set 20`,
    setUsage: (most: number): string =>
      `.set takes a game (coc, dg, dnd) or the default die's faces (1 to ${most}), as in .set 20`,
    botOn: "The bot is on here. .bot off silences it.",
    botOff: "The bot is now off here, until an admin sends .bot on",
    botUsage: "Send .bot on or .bot off",
  },
  {
    heading: "这里的设置。用 .config 名称 值 修改",
    meanings: new Map<string, string>([
      ["lang", "回复语言"],
      ["game", "游戏"],
      ["die", "默认骰面数"],
      ["rule", "检定房规"],
      ["weapon_damage", "响应不带前缀的 #武器"],
      ["wp_db", "武器伤害计入 DB"],
      ["volley", "弹幕命中数算法"],
      ["naturals", "自然 20 和 1 何时定成败"],
      ["karmic", "连败两次后给优势"],
      ["kcd.target", "获胜分数"],
      ["kcd.players", "人数上限"],
      ["kcd.timeout", "每步秒数"],
      ["kcd.hints", "爆骰概率提示"],
      ["bot", "骰子总开关"],
      ["exit", "被移出群时删除群数据"],
    ]),
    familyMeaning: (family: string): string => `${family} 类指令`,
    line: (key: string, value: string, meaning: string): string => `${key} = ${value}（${meaning}）`,
    unset: "未设置",
    familiesOn: (families: string): string => `已开启的指令：${families}`,
    familiesOff: (families: string): string => `已关闭的指令：${families}`,
    range: (min: number, max: number): string => `${min} 到 ${max}`,
    takes: (values: string): string => `可设为：${values}，或 reset（恢复默认）`,
    changed: (key: string, before: string, after: string): string => `${key}：${before} → ${after}`,
    gameEffects: (die: number, rule: string): string => `默认骰为 D${die}，房规为 ${rule}。`,
    d20Effects: (die: number): string => `默认骰为 D${die}，.ra 改作 D20 检定。`,
    badValue: (key: string, value: string, values: string): string => `${key} 不能设为“${value}”。可设为：${values}`,
    unknown: (key: string, near: readonly string[]): string =>
      `没有“${key}”这项设置。${near.length > 0 ? `是不是 ${near.join("、")}？` : "发送 .config 查看全部。"}`,
    operatorOnly: (key: string): string => `${key} 只能由骰主在 wrangler.toml 里设置。`,
    privateRule: "私聊不能设房规。可以用 .pc rule 给角色卡设定。",
    setStatus: (game: string, die: number): string =>
      `这里的游戏是 ${game}，默认骰为 D${die}。可用 .set dnd 或 .set 20 修改。`,
    setUsage: (most: number): string => `.set 后面写游戏（coc、dg、dnd）或默认骰的面数（1 到 ${most}），如 .set 20`,
    botOn: "骰子在这里已开启。发送 .bot off 可关闭。",
    botOff: "骰子已在这里关闭，管理员发送 .bot on 可重新开启。",
    botUsage: "请发送 .bot on 或 .bot off",
  },
);

export const configHelp = help(
  {
    summary: "List or change this channel's settings",
    examples: [
      [".config", "list them"],
      [".config volley", "show one, with the values that it takes"],
      [".config lang en", "reply in English"],
      [".config kcd off", "turn a command family off"],
      [".config kcd reset", "back to the default"],
    ],
    notes: "In a group, only its owner and admins can change a setting.",
  },
  {
    summary: "查看或修改这里的设置",
    examples: [
      [".config", "列出设置"],
      [".config volley", "查看一项和它的可选值"],
      [".config lang zh-CN", "用中文回复"],
      [".config kcd off", "关闭一类指令"],
      [".config kcd reset", "恢复默认"],
    ],
    notes: "在群里只有群主和管理员能修改。",
  },
);

export const setHelp = help(
  {
    summary: "Choose the game or the default die",
    examples: [
      [".set dnd", "D&D: a d20 by default, and D20 checks"],
      [".set dg", "Delta Green, with its house rule"],
      [".set coc", "Call of Cthulhu"],
      [".set 20", "only the default die"],
    ],
  },
  {
    summary: "切换游戏或默认骰",
    examples: [
      [".set dnd", "D&D：默认 D20，检定也用 D20"],
      [".set dg", "绿色三角洲，并使用它的房规"],
      [".set coc", "克苏鲁的呼唤"],
      [".set 20", "只改默认骰"],
    ],
  },
);

export const botHelp = help(
  {
    summary: "Turn the bot off or on in this channel",
    examples: [
      [".bot off", "silence it"],
      [".bot on", "wake it"],
    ],
  },
  {
    summary: "在这里关闭或开启骰子",
    examples: [
      [".bot off", "不再回应"],
      [".bot on", "恢复回应"],
    ],
  },
);

export const settingsLabels = {
  config: label("List or change this channel's settings", "设置", "查看或修改本频道的设置"),
  key: label("The setting; leave out to list them", "名称", "设置的名称；不填则列出全部"),
  value: label("Its new value, or reset", "值", "新的值，或 reset"),
  set: label("Choose the game or the default die", "切换", "切换游戏或默认骰"),
  game: label("Choose the game", "游戏", "切换游戏"),
  die: label("Choose the default die's faces", "默认骰", "设定默认骰的面数"),
  bot: label("Turn the bot off or on in this channel", "开关", "在本频道关闭或开启骰子"),
  state: label("On or off", "状态", "开启或关闭"),
};

export const gameNames = {
  coc: localized("Call of Cthulhu", "克苏鲁的呼唤"),
  dg: localized("Delta Green", "绿色三角洲"),
  dnd: localized("D&D 5e", "D&D 5e"),
};

export const switchNames = { on: localized("On", "开启"), off: localized("Off", "关闭") };
