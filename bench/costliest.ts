/** The costliest input found for a family of commands. */
export interface Case {
  readonly family: string;
  /** The commands that are sent once, before any is timed. */
  readonly setUp?: readonly string[];
  /** Said before each timed command, to undo the last. */
  readonly reset?: string;
  readonly typed: string;
  /** How many entries the open log is given. */
  readonly logEntries?: number;
}

const list = (count: number, item: (index: number) => string, gap: string): string =>
  Array.from({ length: count }, (_, index) => item(index)).join(gap);

/** Names that no vocabulary holds. */
const skill = (index: number): string => `技${String.fromCharCode(0x5000 + index)}`;

const BIG_CARD = `.st 力量90 体质60 体型90 敏捷70 意志99 san99 hp15 侦查60 ${list(500, (index) => `${skill(index)}50`, "")}`;
const D20_CARD = `.st str:18 dex:16 con:14 int:10 wis:12 cha:8 level:5 hp:40 ${list(500, (index) => `${skill(index)}:2`, " ")}`;
const FIGHT = "npc:50#ghoul:65";

export const COSTLIEST: readonly Case[] = [
  { family: "an ordinary roll", typed: ".r 2d6+3" },
  { family: "r", setUp: [BIG_CARD], typed: ".r 100#2d10000!>2kh1" },
  { family: "r, logged", setUp: [BIG_CARD, ".log new"], typed: ".r 200d100!>2sa" },
  { family: "rh", setUp: [BIG_CARD], typed: ".rh 200d10000!>2sa" },
  { family: "odds", typed: ".odds 200d100" },
  { family: "sim", typed: ".sim 100000 4d6kh3" },
  { family: "st", setUp: [BIG_CARD], reset: ".st clr", typed: BIG_CARD },
  { family: "st export", setUp: [BIG_CARD], typed: ".st export" },
  {
    family: "pc",
    setUp: [...list(49, (index) => `.pc new 卡${skill(index)}`, "\n").split("\n"), BIG_CARD],
    typed: ".pc list",
  },
  { family: "ra", setUp: [BIG_CARD], typed: `.ra 10#b100 ${list(10, skill, ",")}` },
  { family: "ra, an unknown skill", setUp: [BIG_CARD], typed: ".ra 技能不存在" },
  { family: "sc", setUp: [BIG_CARD], reset: ".st san99", typed: `.sc b100 ${list(10, () => "9d2/9d2", ",")}` },
  { family: "ti", typed: ".ti" },
  { family: "en", setUp: [BIG_CARD], reset: BIG_CARD, typed: `.en ${list(50, skill, ",")}` },
  { family: "cr", setUp: [BIG_CARD], reset: ".st 信用评级0", typed: ".cr 99" },
  { family: "coc", typed: ".coc 10" },
  { family: "dg", typed: ".dg 10" },
  { family: "wp", setUp: [BIG_CARD, ".wpnew 炮, 2d6+db, true"], typed: "50#50i3a 炮" },
  { family: "fi", setUp: [BIG_CARD], reset: ".init clr", typed: `.fi ${FIGHT}` },
  { family: "fic", setUp: [BIG_CARD], reset: ".init clr", typed: `.fic ${FIGHT}` },
  { family: "mov", setUp: [BIG_CARD], typed: ".mov npc:50#ghoul:9" },
  { family: "init", setUp: [".set dnd"], reset: ".init clr", typed: ".ri adv+2 50#goblin" },
  { family: "dnd", typed: ".dnd 10" },
  { family: "check", setUp: [".set dnd", D20_CARD], typed: ".atk 25#str+2d100 adv ac15 2d12" },
  {
    family: "aoe",
    setUp: [".set dnd", ".npc add goblin hp90000 ac15 dex14", ".ri 50#goblin"],
    typed: `.aoe 100d6[fire] dex dc15 half -t ${list(10, (index) => `goblin${index + 1}`, " ")}`,
  },
  { family: "atk -t", setUp: [".set dnd", D20_CARD, ".ri 50#goblin hp90000 ac5"], typed: ".atk +9 50d12 -t goblin50" },
  { family: "draw", typed: ".draw tarot 10" },
  { family: "name", typed: ".name cn 10" },
  { family: "help", typed: ".help" },
  { family: "kcd", setUp: [".config kcd.hints on"], reset: ".kcd end", typed: ".kcd new" },
  { family: "log stat", setUp: [".log new", ".r 100d100+50d20+50d6"], logEntries: 10_000, typed: ".log stat" },
  ...[1000, 50_000].map((logEntries) => ({
    family: `log get, ${logEntries} entries`,
    setUp: [".log new", `.r 4d6kh3 ${"撬".repeat(12)}`],
    logEntries,
    typed: ".log get csv",
  })),
];
