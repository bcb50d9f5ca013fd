import { splitAtReason } from "../../core/phrases/reason.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { fold } from "../../text/fold.ts";
import { targetText } from "./messages/targets.ts";

/** Fifty names of full length fit. */
const LONGEST_TEXT = 2000;

const OPTION = /(?<![a-z])-t(?![a-z])/;
const OPTIONS = new RegExp(OPTION, "g");
const NEXT_OPTION = / -(?!t(?![a-z]))[a-z]/;
/** Flags and numbers, which people who come from Avrae put after the targets. */
const NOT_A_NAME = /^(?:(?:adv|dis|crit|half|ranged|melee|[ad]c\d+|[优劣]势|半伤|远程|近战)$|[-+=]d?\d|\d*d\d)/;

/** Names as they were typed, in which each mention is still its mark. */
export interface TypedTargets {
  readonly text: string;
  readonly mentions: readonly Person[];
}

export function requireShortText(text: string): void {
  if (text.length > LONGEST_TEXT) throw refusal(targetText.tooLong, { most: LONGEST_TEXT });
}

export function namesTargets(folded: string): boolean {
  return OPTION.test(splitAtReason(folded).command);
}

/** Takes `-t` and its names out of a command. They end at another option, or at the semicolon before a reason. */
export function takeTargetOption(
  text: string,
  mentions: readonly Person[],
): { readonly rest: string; readonly targets: TypedTargets | undefined } {
  const { command, reason } = splitAtReason(text);
  const folded = fold(command);
  const start = folded.search(OPTION);
  if (start < 0) return { rest: text, targets: undefined };
  requireShortText(text);
  const length = folded.slice(start).search(NEXT_OPTION);
  const end = length < 0 ? command.length : start + length;
  const names = command.slice(start, end).split("");
  for (const { index } of folded.slice(start, end).matchAll(OPTIONS)) names.splice(index, 2, ",", " ");
  const words = names.join("").slice(1).trim().split(/\s+/);
  const flags = words.filter((word, index) => index > 0 && NOT_A_NAME.test(fold(word)));
  const named = words.filter((word, index) => index === 0 || !flags.includes(word));
  const rest = [command.slice(0, start).trim(), ...flags, command.slice(end).trim(), reason && `; ${reason}`];
  return { rest: rest.filter(Boolean).join(" "), targets: { text: named.join(" "), mentions } };
}
