import { localized } from "../../../core/messages/locale.ts";

// English names each command with a slash, which is the one spelling that every platform takes.
export const kcdText = localized(
  {
    list: (items: readonly string[]): string => items.join(", "),
    opened: (name: string): string => `${name} opened a game of dice.`,
    joined: (name: string): string => `${name} joined.`,
    left: (name: string): string => `${name} left.`,
    newHost: (name: string): string => `${name} is now the host.`,
    closed: (name: string): string => `${name} left, and the empty lobby closed.`,
    started: (order: string): string => `The game begins! Order of play: ${order}`,
    rolled: (name: string, dice: string): string => `${name} rolled ${dice}`,
    busted: (lost: number): string =>
      lost > 0 ? `Bust! The turn's ${lost} points are lost.` : "Bust! Nothing scores.",
    kept: (name: string, dice: string, score: number, before: number, after: number): string =>
      `${name} kept ${dice} for ${score}. This turn: ${before} → ${after}`,
    hotDice: "Hot dice! All six come back, and the points carry on.",
    banked: (name: string, points: number, before: number, after: number): string =>
      `${name} banked ${points}. Score: ${before} → ${after}`,
    won: (name: string): string => `${name} wins!`,
    ended: (name: string): string => `${name} ended the game.`,
    timedOut: (name: string, lost: number): string =>
      lost > 0 ? `Time is up: ${name} loses the turn and its ${lost} points.` : `Time is up: ${name} loses the turn.`,
    resumed: "The game resumes.",

    lobby: (names: string, count: number, most: number, target: number): string =>
      `Players (${count}/${most}): ${names}\nFirst to ${target} wins.`,
    lobbyPrompt: (host: string): string => `Join with /kcd join. ${host} begins with /kcd start`,
    fullLobbyPrompt: (host: string): string => `The lobby is full. ${host} begins with /kcd start`,
    scores: (scores: string, target: number): string => `Scores (first to ${target}): ${scores}`,
    finalScores: (scores: string): string => `Final scores: ${scores}`,
    turnBegins: (name: string): string => `${name} is up. Roll with /kcd roll`,
    turnPoints: (name: string, points: number): string => `${name} has ${points} this turn.`,
    keepPrompt: (example: string): string => `Keep dice by position, such as /kcd keep ${example}`,
    decidePrompt: (hand: number): string =>
      `/kcd roll throws ${hand === 1 ? "the last die" : `${hand} dice`}; /kcd bank takes the points.`,
    hint: (percent: string, bank: boolean): string =>
      `Hint: a roll busts ${percent}% of the time. ${bank ? "Banking" : "Rolling on"} has the higher expected turn score.`,
    bankToWin: "Banking now wins the game.",
    bankToWinAnyway: "But banking now wins the game.",
    paused: (next: string): string =>
      `Nobody is playing, so the game is paused. Any player can resume it with /kcd status, and ${next} goes next.`,
    overPrompt: "/kcd new opens another game; /kcd rank shows the ranking.",

    joinButton: "Join",
    leaveButton: "Leave",
    startButton: "Start",
    rollButton: (hand: number): string => (hand === 1 ? "Roll 1 die" : `Roll ${hand} dice`),
    bankButton: (points: number): string => `Bank ${points}`,
    resumeButton: "Resume",
    againButton: "Play again",
    menuPlaceholder: "Choose the dice to keep",
    choice: (dice: string, score: number): string => `${score} points: ${dice}`,
    choiceDetail: (positions: string, left: number): string =>
      `Keeps ${positions}. ${left === 0 ? "Hot dice!" : `${left} left to roll.`}`,

    rankTitle: "Dice game ranking",
    rankRow: (place: string, name: string, wins: number, games: number, bestTurn: number): string =>
      `${place} ${name}: won ${wins} of ${games}, best turn ${bestTurn}`,
    rankRest: (count: number, atLeast: boolean): string => `…and ${atLeast ? "at least " : ""}${count} more`,
    rankEmpty: "No game has been played to a win here yet. Open one with /kcd new",
  },
  {
    list: (items: readonly string[]): string => items.join("、"),
    opened: (name: string): string => `${name} 开了一局骰子游戏。`,
    joined: (name: string): string => `${name} 加入了。`,
    left: (name: string): string => `${name} 退出了。`,
    newHost: (name: string): string => `${name} 成为房主。`,
    closed: (name: string): string => `${name} 退出了，房间没人，已关闭。`,
    started: (order: string): string => `游戏开始！顺序：${order}`,
    rolled: (name: string, dice: string): string => `${name} 掷出 ${dice}`,
    busted: (lost: number): string => (lost > 0 ? `爆骰！本回合的 ${lost} 分作废。` : "爆骰！没有能得分的骰子。"),
    kept: (name: string, dice: string, score: number, before: number, after: number): string =>
      `${name} 保留 ${dice}，得 ${score} 分。本回合 ${before} → ${after}`,
    hotDice: "热骰！六颗骰子全部拿回，分数继续累积。",
    banked: (name: string, points: number, before: number, after: number): string =>
      `${name} 存下 ${points} 分。总分 ${before} → ${after}`,
    won: (name: string): string => `${name} 获胜！`,
    ended: (name: string): string => `${name} 结束了本局。`,
    timedOut: (name: string, lost: number): string =>
      lost > 0 ? `选择超时：${name} 本回合的 ${lost} 分作废。` : `选择超时：跳过 ${name} 的回合。`,
    resumed: "游戏继续。",

    lobby: (names: string, count: number, most: number, target: number): string =>
      `玩家（${count}/${most}）：${names}\n先到 ${target} 分者胜。`,
    lobbyPrompt: (host: string): string => `发送“骰子加入”参加，人齐后由房主 ${host} 发送“骰子开始”。`,
    fullLobbyPrompt: (host: string): string => `人已满，请房主 ${host} 发送“骰子开始”。`,
    scores: (scores: string, target: number): string => `比分（目标 ${target}）：${scores}`,
    finalScores: (scores: string): string => `最终比分：${scores}`,
    turnBegins: (name: string): string => `轮到 ${name} 了，请发送“骰子投掷”。`,
    turnPoints: (name: string, points: number): string => `${name} 本回合已有 ${points} 分。`,
    keepPrompt: (example: string): string => `发送要保留的骰子序号，如 ${example}`,
    decidePrompt: (hand: number): string => `发送“骰子投掷”再掷 ${hand} 颗，或“骰子停止”存分。`,
    hint: (percent: string, bank: boolean): string =>
      `提示：再掷的爆骰率为 ${percent}%，${bank ? "停止存分" : "继续投掷"}的本回合期望得分更高。`,
    bankToWin: "现在停止就能赢下本局。",
    bankToWinAnyway: "不过，现在停止就能赢下本局。",
    paused: (next: string): string => `无人操作，游戏已暂停。任一玩家发送“骰子状态”即可继续，届时轮到 ${next}。`,
    overPrompt: "发送“骰子开局”再来一局，“骰子排行”查看战绩。",

    joinButton: "加入",
    leaveButton: "退出",
    startButton: "开始",
    rollButton: (hand: number): string => `投掷 ${hand} 颗`,
    bankButton: (points: number): string => `存下 ${points} 分`,
    resumeButton: "继续",
    againButton: "再来一局",
    menuPlaceholder: "选择要保留的骰子",
    choice: (dice: string, score: number): string => `${score} 分：${dice}`,
    choiceDetail: (positions: string, left: number): string =>
      `保留 ${positions}，${left === 0 ? "热骰！" : `还剩 ${left} 颗。`}`,

    rankTitle: "骰子游戏排行",
    rankRow: (place: string, name: string, wins: number, games: number, bestTurn: number): string =>
      `${place} ${name}：${wins} 胜 / ${games} 局，单回合最高 ${bestTurn}`,
    rankRest: (count: number, atLeast: boolean): string => `……另有${atLeast ? "至少" : ""} ${count} 人`,
    rankEmpty: "这里还没有分出胜负的对局。发送“骰子开局”来一局。",
  },
);
