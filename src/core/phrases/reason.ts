import { fold } from "../../text/fold.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import type { Cursor } from "./cursor.ts";

/** A character that more often begins a verb, as 发 and 回 do, counts only within a whole word. */
const CHINESE_UNIT =
  "[号楼层个只名位次点米岁年月日件把扇间本具秒室房页章栋幢街码尺磅元块条张瓶辆颗枚步级]|天(?!花)|周(?!围)|" +
  "分钟|小时|星期|世纪|回合|病房|包厢|车厢|教室|[英公厘][尺寸里斤米镑]|美[元金]";
const ENGLISH_UNIT = "(?:second|minute|min|hour|day|week|year|yard|mile|meter|metre|dollar)s|feet|ft|o'clock|[ap]m";
const COUNTED_THING = new RegExp(String.raw`\d+(?:${CHINESE_UNIT}|[a-z]{2}| (?:${ENGLISH_UNIT})(?![a-z]))`, "y");
const OPERATOR = /[-+*/^%#=<>➕➖]/y;
/** The end of `60.5` or `60:5`. */
const NUMBER_AFTER_MARK = /[.:]\s*\d/y;
const BRACKETED_NUMBER = /\(\s*[-+*/]?\d+\s*\)/y;
/** One mark may part a reason from the command. Several, as in `...`, belong to the reason. */
const OPENING_MARK = /\s*[,.:;](?![,.:;])/y;

/** Whether a number there begins a reason, as in `3号门` and `2nd floor`. */
export function countsAThing(cursor: Cursor, start = cursor.at): boolean {
  return cursor.peek(COUNTED_THING, start) !== undefined;
}

/** Such text would change a number if it were understood, and so must not pass as a reason. */
function looksLikeArithmetic(cursor: Cursor): boolean {
  if (cursor.follows(/\d/) && cursor.peek(/[a-z]/y)) return true;
  const start = cursor.past(/\s*/y);
  if (cursor.peek(/\d/y, start)) return !countsAThing(cursor, start);
  return [OPERATOR, NUMBER_AFTER_MARK, BRACKETED_NUMBER].some((pattern) => cursor.peek(pattern, start));
}

/** The rest of the text as the reason for a roll, or undefined if it looks like part of the command. */
export function readClosingReason(cursor: Cursor): string | undefined {
  if (looksLikeArithmetic(cursor)) return undefined;
  cursor.take(OPENING_MARK);
  return singleSpaced(cursor.rest);
}

/** Everything after the first semicolon is a reason, whatever it looks like. */
export function splitAtReason(typed: string): { readonly command: string; readonly reason: string } {
  const semicolon = `${fold(typed)};`.indexOf(";");
  return { command: typed.slice(0, semicolon), reason: typed.slice(semicolon + 1).trim() };
}

/** For a reply that puts brackets of its own round a reason, when any opening quote has been passed over already. */
export function unwrapReason(reason: string): string {
  if (/^[(（][^()（）]*[)）]$/.test(reason)) return reason.slice(1, -1);
  return /^[^"“]*["”]$/.test(reason) ? reason.slice(0, -1) : reason;
}
