import { mentionOf } from "../mention.ts";
import type { Person } from "../reply.ts";

/** The one character that stands for an `@player` in a command's text, as the source of a pattern. */
export const TARGET = String.raw`[\ufdd0-\ufdef]`;

const TARGETS = new RegExp(TARGET, "g");

export interface Targets {
  /** The text with a space in place of each mention. */
  readonly text: string;
  /** They are in the order in which they were written. */
  readonly people: readonly Person[];
}

/** Takes every `@player` out of a text, which may be only a part of the message that `mentions` belongs to. */
export function takeTargets(text: string, mentions: readonly Person[]): Targets {
  const people = [...text].flatMap((character) => mentionOf(character, mentions) ?? []);
  return { text: text.replace(TARGETS, " "), people };
}

/** Whether the text holds nothing but mentions and spaces. */
export function onlyTargets(text: string): boolean {
  return text.replace(TARGETS, "").trim() === "";
}
