import { message, messages } from "../../../core/messages/message.ts";

// English names each command with a slash, which is the one spelling that every platform takes.
export const kcdText = messages("kcd.play", {
  opened: message<{ name: string }>({ en: "{name} opened a game of dice.", "zh-CN": "{name} 开了一局骰子游戏。" }),
  joined: message<{ name: string }>({ en: "{name} joined.", "zh-CN": "{name} 加入了。" }),
  computer: message({ en: "Computer", "zh-CN": "电脑" }),
  computerJoined: message<{ name: string }>({
    en: "{name} added a computer player.",
    "zh-CN": "{name} 请来了电脑玩家。",
  }),
  computerThrow: message<{ name: string; dice: string; kept: string; score: number }>({
    en: "{name} rolled {dice}, and kept {kept} for {score}.",
    "zh-CN": "{name} 掷出 {dice}，保留 {kept}，得 {score} 分。",
  }),
  left: message<{ name: string }>({ en: "{name} left.", "zh-CN": "{name} 退出了。" }),
  newHost: message<{ name: string }>({ en: "{name} is now the host.", "zh-CN": "{name} 成为房主。" }),
  closed: message<{ name: string }>({
    en: "{name} left, and the empty lobby closed.",
    "zh-CN": "{name} 退出了，房间没人，已关闭。",
  }),
  started: message<{ order: readonly string[] }>({
    en: "The game begins! Order of play: {order}",
    "zh-CN": "游戏开始！顺序：{order}",
  }),
  rolled: message<{ name: string; dice: string }>({ en: "{name} rolled {dice}", "zh-CN": "{name} 掷出 {dice}" }),
  busted: message<{ lost: number }>({
    en: "Bust! The turn's {lost} points are lost.",
    "zh-CN": "爆骰！本回合的 {lost} 分作废。",
  }),
  bustedAtOnce: message({ en: "Bust! Nothing scores.", "zh-CN": "爆骰！没有能得分的骰子。" }),
  kept: message<{ name: string; dice: string; score: number; before: number; after: number }>({
    en: "{name} kept {dice} for {score}. This turn: {before} → {after}",
    "zh-CN": "{name} 保留 {dice}，得 {score} 分。本回合 {before} → {after}",
  }),
  hotDice: message({
    en: "Hot dice! All six come back, and the points carry on.",
    "zh-CN": "热骰！六颗骰子全部拿回，分数继续累积。",
  }),
  banked: message<{ name: string; points: number; before: number; after: number }>({
    en: "{name} banked {points}. Score: {before} → {after}",
    "zh-CN": "{name} 存下 {points} 分。总分 {before} → {after}",
  }),
  won: message<{ name: string }>({ en: "{name} wins!", "zh-CN": "{name} 获胜！" }),
  ended: message<{ name: string }>({ en: "{name} ended the game.", "zh-CN": "{name} 结束了本局。" }),
  timedOut: message<{ name: string; lost: number }>({
    en: "Time is up: {name} loses the turn and its {lost} points.",
    "zh-CN": "选择超时：{name} 本回合的 {lost} 分作废。",
  }),
  skipped: message<{ name: string }>({
    en: "Time is up: {name} loses the turn.",
    "zh-CN": "选择超时：跳过 {name} 的回合。",
  }),
  resumed: message({ en: "The game resumes.", "zh-CN": "游戏继续。" }),
  lobby: message<{ names: readonly string[]; count: number; most: number; target: number }>({
    en: "Players ({count}/{most}): {names}\nFirst to {target} wins.",
    "zh-CN": "玩家（{count}/{most}）：{names}\n先到 {target} 分者胜。",
  }),
  lobbyPrompt: message<{ host: string }>({
    en: "Join with /kcd join. {host} begins with /kcd start",
    "zh-CN": "发送“骰子加入”参加，人齐后由房主 {host} 发送“骰子开始”。",
  }),
  alonePrompt: message({ en: "To play the computer, send /kcd bot", "zh-CN": "想和电脑对战，请发送“骰子人机”。" }),
  fullLobbyPrompt: message<{ host: string }>({
    en: "The lobby is full. {host} begins with /kcd start",
    "zh-CN": "人已满，请房主 {host} 发送“骰子开始”。",
  }),
  scores: message<{ scores: readonly string[]; target: number }>({
    en: "Scores (first to {target}): {scores}",
    "zh-CN": "比分（目标 {target}）：{scores}",
  }),
  finalScores: message<{ scores: readonly string[] }>({ en: "Final scores: {scores}", "zh-CN": "最终比分：{scores}" }),
  turnBegins: message<{ name: string }>({
    en: "{name} is up. Roll with /kcd roll",
    "zh-CN": "轮到 {name} 了，请发送“骰子投掷”。",
  }),
  turnPoints: message<{ name: string; points: number }>({
    en: "{name} has {points} this turn.",
    "zh-CN": "{name} 本回合已有 {points} 分。",
  }),
  keepPrompt: message<{ example: string }>({
    en: "Keep dice by position, such as /kcd keep {example}",
    "zh-CN": "发送要保留的骰子序号，如 {example}",
  }),
  decidePrompt: message<{ hand: number }>({
    en: "/kcd roll throws {hand, plural, one {the last die} other {{hand} dice}}; /kcd bank takes the points.",
    "zh-CN": "发送“骰子投掷”再掷 {hand} 颗，或“骰子停止”存分。",
  }),
  hintToBank: message<{ percent: string }>({
    en: "Hint: a roll busts {percent}% of the time. Banking has the higher expected turn score.",
    "zh-CN": "提示：再掷的爆骰率为 {percent}%，停止存分的本回合期望得分更高。",
  }),
  hintToRoll: message<{ percent: string }>({
    en: "Hint: a roll busts {percent}% of the time. Rolling on has the higher expected turn score.",
    "zh-CN": "提示：再掷的爆骰率为 {percent}%，继续投掷的本回合期望得分更高。",
  }),
  bankToWin: message({ en: "Banking now wins the game.", "zh-CN": "现在停止就能赢下本局。" }),
  bankToWinAnyway: message({ en: "But banking now wins the game.", "zh-CN": "不过，现在停止就能赢下本局。" }),
  paused: message<{ next: string }>({
    en: "Nobody is playing, so the game is paused. Any player can resume it with /kcd status, and {next} goes next.",
    "zh-CN": "无人操作，游戏已暂停。任一玩家发送“骰子状态”即可继续，届时轮到 {next}。",
  }),
  overPrompt: message({
    en: "/kcd new opens another game; /kcd rank shows the ranking.",
    "zh-CN": "发送“骰子开局”再来一局，“骰子排行”查看战绩。",
  }),
  joinButton: message({ en: "Join", "zh-CN": "加入" }),
  leaveButton: message({ en: "Leave", "zh-CN": "退出" }),
  computerButton: message({ en: "Add the computer", "zh-CN": "添加电脑" }),
  startButton: message({ en: "Start", "zh-CN": "开始" }),
  rollButton: message<{ hand: number }>({
    en: "Roll {hand} {hand, plural, one {die} other {dice}}",
    "zh-CN": "投掷 {hand} 颗",
  }),
  bankButton: message<{ points: number }>({ en: "Bank {points}", "zh-CN": "存下 {points} 分" }),
  resumeButton: message({ en: "Resume", "zh-CN": "继续" }),
  againButton: message({ en: "Play again", "zh-CN": "再来一局" }),
  menuPlaceholder: message({ en: "Choose the dice to keep", "zh-CN": "选择要保留的骰子" }),
  choice: message<{ dice: string; score: number }>({ en: "{score} points: {dice}", "zh-CN": "{score} 分：{dice}" }),
  onlyChoice: message<{ dice: string; score: number }>({
    en: "Keep {dice} for {score}",
    "zh-CN": "保留 {dice}，得 {score} 分",
  }),
  choiceDetail: message<{ positions: string; left: number }>({
    en: "Keeps {positions}. {left, plural, =0 {Hot dice!} other {{left} left to roll.}}",
    "zh-CN": "保留 {positions}，{left, plural, =0 {热骰！} other {还剩 {left} 颗。}}",
  }),
  rankTitle: message({ en: "Dice game ranking", "zh-CN": "骰子游戏排行" }),
  rankRow: message<{ place: string; name: string; wins: number; games: number; bestTurn: number }>({
    en: "{place} {name}: won {wins} of {games}, best turn {bestTurn}",
    "zh-CN": "{place} {name}：{wins} 胜 / {games} 局，单回合最高 {bestTurn}",
  }),
  rankRest: message<{ count: number }>({ en: "…and {count} more", "zh-CN": "……另有 {count} 人" }),
  rankRestAtLeast: message<{ count: number }>({ en: "…and at least {count} more", "zh-CN": "……另有至少 {count} 人" }),
  rankEmpty: message({
    en: "No game has been played to a win here yet. Open one with /kcd new",
    "zh-CN": "这里还没有分出胜负的对局。发送“骰子开局”来一局。",
  }),
});
