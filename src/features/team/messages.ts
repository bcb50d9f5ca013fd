import { help, label } from "../../core/messages/label.ts";
import { message, messages } from "../../core/messages/message.ts";

export const teamText = messages("team", {
  unnamed: message({ en: "The team", "zh-CN": "队伍" }),
  named: message<{ name: string }>({ en: "Team {name}", "zh-CN": "队伍「{name}」" }),
  roster: message<{ team: string; count: number; names: readonly string[] }>({
    en: "{team} ({count}): {names}",
    "zh-CN": "{team}（{count} 人）：{names}",
  }),
  listed: message<{ team: string; count: number }>({
    en: "{team}: {count} {count, plural, one {member} other {members}}",
    "zh-CN": "{team}：{count} 人",
  }),
  disbanded: message<{ team: string }>({ en: "{team} is disbanded.", "zh-CN": "{team}已解散。" }),
  calls: message<{ caller: string; team: string }>({
    en: "{team} is called by {caller}",
    "zh-CN": "{caller} 呼叫{team}",
  }),
  drawn: message<{ team: string; names: readonly string[] }>({
    en: "{team} draws: {names}",
    "zh-CN": "从{team}中抽到：{names}",
  }),
  noCard: message({ en: "no card here", "zh-CN": "没有角色卡" }),
  betweenValues: message({ en: ", ", "zh-CN": "，" }),
  none: message({
    en: "There is no team here yet. Make one: .team add @player @player",
    "zh-CN": "这里还没有队伍。先组一个：.team add @甲 @乙",
  }),
  unknown: message<{ name: string }>({
    en: 'There is no team called "{name}". .team list shows them.',
    "zh-CN": "没有叫“{name}”的队伍。可用 .team list 查看。",
  }),
  which: message<{ names: readonly string[]; first: string }>({
    en: "Which team: {names}? Put its name first, as in .team {first} call",
    "zh-CN": "是哪个队伍：{names}？请把队名写在前面，如 .team {first} call",
  }),
  needsMentions: message({
    en: "Pick the players from the app's @ list, or write me for yourself: .team add me @player",
    "zh-CN": "请从 @ 列表里选人，自己写“我”，如 .team add 我 @甲",
  }),
  notInTeam: message<{ name: string }>({
    en: "{name} is not in that team. Nothing changed.",
    "zh-CN": "{name} 不在这个队伍里，未作改动。",
  }),
  keeperOnly: message({
    en: "Only the keeper (.kp) or an admin can add or remove other people. Nothing changed.",
    "zh-CN": "只有守秘人（.kp）或管理员能增减别的队员，未作改动。",
  }),
  full: message<{ most: number }>({
    en: "A team holds at most {most} players. Nothing changed.",
    "zh-CN": "一个队伍最多 {most} 人，未作改动。",
  }),
  tooManyTeams: message<{ most: number }>({
    en: "A channel holds at most {most} teams. Disband one with .team NAME clear",
    "zh-CN": "每个群最多 {most} 个队伍。可用 .team 队名 clear 解散一个。",
  }),
  badName: message<{ most: number }>({
    en: "A team's name has 1 to {most} characters.",
    "zh-CN": "队名只能是 1 到 {most} 个字。",
  }),
  badCount: message<{ most: number }>({
    en: "Draw from 1 to {most} members: .team draw 1",
    "zh-CN": "抽取人数只能是 1 到 {most}，如 .team draw 1",
  }),
  noSuchValue: message<{ name: string }>({
    en: '"{name}" is not a value on any member\'s card, a team, or a check such as .team ra Listen',
    "zh-CN": "“{name}”不是队员卡上的数值，也不是队名或检定（如 .team ra 侦查）。",
  }),
  tooManyValues: message<{ most: number }>({
    en: "Name at most {most} values at a time.",
    "zh-CN": "一次最多查看 {most} 项数值。",
  }),
  notHidden: message<{ word: string }>({
    en: "For a hidden check, mention the players: .{word} Psychology @player @player",
    "zh-CN": "暗骰请直接 @ 玩家，如 .{word} 心理学 @甲 @乙",
  }),
  usage: message({
    en: "Write .team [name], then add or del with @players, clear, call, draw, a value or a check. Nothing changed.",
    "zh-CN": "写法：.team [队名] 后接 add/del @玩家、clear、call、draw、技能名或检定。未作改动。",
  }),
});

export const teamHelp = messages("team.help", {
  team: help({
    en: {
      summary: "A saved party: its values side by side, and its checks",
      examples: [
        [".team add me", "add yourself, or @players; del removes them"],
        [".team HP, DEX", "everyone's values"],
        [".team ra DEX", "a check for each; also sc 0/1d6, check, save, st hp-1, longrest"],
        [".team draw", "pick a member at random, or a number of them"],
        [".team call", "mention everyone"],
        [".team clear", "disband it"],
      ],
      notes: "For more teams, put a name first: .team Red add @player. .team list shows them.",
    },
    "zh-CN": {
      summary: "队伍：并排查看数值，全队检定",
      examples: [
        [".team add 我", "加入自己，或 @玩家；del 为移除"],
        [".team 生命值 敏捷", "查看每个人的数值"],
        [".team ra 敏捷", "每人检定一次；还有 sc 0/1d6、check、save、st hp-1、longrest"],
        [".team draw", "随机抽一人，也可写人数"],
        [".team call", "@ 全体队员"],
        [".team clear", "解散队伍"],
      ],
      notes: "要分几队，就把队名写在前面，如 .team 一队 add @甲。.team list 列出全部队伍。",
    },
  }),
});

export const teamLabels = messages("team.slash", {
  command: label({ en: "A saved party", "zh-CN": ["队伍", "保存的队伍"] }),
  add: label({ en: "Add players", "zh-CN": ["添加", "添加队员"] }),
  remove: label({ en: "Remove players", "zh-CN": ["移除", "移除队员"] }),
  show: label({ en: "Show everyone's values", "zh-CN": ["查看", "并排查看队员的数值"] }),
  roll: label({ en: "Make a check for everyone", "zh-CN": ["检定", "全队检定"] }),
  call: label({ en: "Mention everyone", "zh-CN": ["呼叫", "提及全体队员"] }),
  draw: label({ en: "Pick members at random", "zh-CN": ["抽取", "随机抽取队员"] }),
  list: label({ en: "List the teams", "zh-CN": ["列表", "列出全部队伍"] }),
  clear: label({ en: "Disband a team", "zh-CN": ["解散", "解散队伍"] }),
  team: label({ en: "The team's name, if there are several", "zh-CN": ["队名", "有多个队伍时填写"] }),
  players: label({ en: "Mention each with @", "zh-CN": ["玩家", "用 @ 提及每一位"] }),
  values: label({ en: "Such as HP, Listen", "zh-CN": ["数值", "如：生命值，聆听"] }),
  check: label({
    en: "Such as ra Listen, sc 0/1d6 or save dex dc14",
    "zh-CN": ["指令", "如 ra 侦查、sc 0/1d6、save 敏捷 dc14"],
  }),
  count: label({ en: "How many; 1 if left out", "zh-CN": ["人数", "抽几人，默认 1"] }),
});
