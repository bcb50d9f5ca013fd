import type { Input } from "../../core/command.ts";
import { refusal } from "../../core/refusal.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { kcdRefusalText } from "./messages/refusals.ts";
import { FULL_HAND } from "./rules/scoring.ts";

export const KCD_WORD = "骰子";

/** Each subcommand's Chinese word, which follows `KCD_WORD`, its English one, and any others that people try. */
export const SUBCOMMANDS = {
  help: ["帮助", "help", "规则", "rules"],
  new: ["开局", "new"],
  join: ["加入", "join"],
  bot: ["人机", "bot", "人机对战", "cpu"],
  leave: ["退出", "leave"],
  start: ["开始", "start"],
  roll: ["投掷", "roll", "掷骰", "投骰"],
  keep: ["保留", "keep"],
  bank: ["停止", "bank"],
  status: ["状态", "status"],
  end: ["结束", "end"],
  rank: ["排行", "rank", "排行榜", "排名", "ranking"],
} as const;

export type Subcommand = keyof typeof SUBCOMMANDS;

export type KcdArgs =
  { readonly type: Exclude<Subcommand, "keep"> } | { readonly type: "keep"; readonly positions: readonly number[] };

const DIGITS = /^\[?\d[\d\s,.;/+!~[\]-]*$/;
/** `1-3` could be two dice or three. */
const RANGE = /\d\s*[~-]+\s*\d/;
const ONLY_PUNCTUATION = /^[\s.!~]*$/;

export function isDigits(folded: string): boolean {
  return DIGITS.test(folded);
}

/** What cannot be read becomes no positions, so that the match gives the reason, and only if a choice is due. */
function keeping(folded: string): KcdArgs {
  const digits = isDigits(folded) && !RANGE.test(folded) ? (folded.match(/\d/g) ?? []) : [];
  // One more than a hand is enough to be wrong.
  return { type: "keep", positions: digits.slice(0, FULL_HAND + 1).map(Number) };
}

function argsOf(type: Subcommand, rest: string, tentative: boolean): KcdArgs | undefined {
  const isEmpty = ONLY_PUNCTUATION.test(rest);
  if (type === "keep") return tentative && !isEmpty && !isDigits(rest) ? undefined : keeping(rest);
  if (isEmpty) return { type };
  throw refusal(kcdRefusalText.nothingAfter);
}

export function parseKcd({ word, folded, tentative }: Input): KcdArgs | undefined {
  if (word === "" || (word === "kcd" && isDigits(folded))) return keeping(folded);
  if (word === "kcd" && ONLY_PUNCTUATION.test(folded)) return { type: "help" };
  const typed = word === "kcd" ? folded : `${word.slice(KCD_WORD.length)}${folded}`;
  const found = findSubcommand(typed, SUBCOMMANDS);
  // The word 骰子 alone starts plenty of chat, so only an exact subcommand may follow it.
  if (word === KCD_WORD && (found === undefined || !(ONLY_PUNCTUATION.test(found.rest) || isDigits(found.rest)))) {
    return undefined;
  }
  if (found === undefined) throw refusal(kcdRefusalText.unknownWord);
  return argsOf(found.name, found.rest, tentative);
}
