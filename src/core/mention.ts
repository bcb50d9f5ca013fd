import { withoutFigures } from "./own-name.ts";
import type { Person } from "./reply.ts";

// Unicode reserves U+FDD0 to U+FDEF for a program's own use. In a message's text each stands for one mention,
// so no name, however odd, can be misread as part of a command.
const FIRST_MARK = 0xfdd0;
const MARKS = /[\ufdd0-\ufdef]/g;

const MOST_MENTIONS = 32;

/** Adds the person to `mentions`, and gives the text that stands for them. */
export function markMention(mentions: Person[], person: Person): string {
  if (mentions.length >= MOST_MENTIONS) return `@${person.name}`;
  return String.fromCharCode(FIRST_MARK + mentions.push(person) - 1);
}

/** For text from outside, so that a typed mark cannot pass for a mention. */
export function withoutMarks(text: string): string {
  return text.replace(MARKS, "");
}

/** Only the text's marks, in their order. */
export function marksIn(text: string): string {
  return text.match(MARKS)?.join("") ?? "";
}

/** Who this one character stands for, if anyone. */
export function mentionOf(character: string, mentions: readonly Person[]): Person | undefined {
  return mentions[character.charCodeAt(0) - FIRST_MARK];
}

export function replaceMarks(text: string, mentions: readonly Person[], spell: (person: Person) => string): string {
  if (mentions.length === 0) return withoutMarks(text);
  return text.replace(MARKS, (mark) => {
    const person = mentionOf(mark, mentions);
    return person === undefined ? "" : spell(person);
  });
}

/** The text with each mention spelled `@name`, without the figures of a nameplate. */
export function spellMentions(text: string, mentions: readonly Person[]): string {
  return replaceMarks(text, mentions, (person) => `@${withoutFigures(person.name) || person.id.slice(-4)}`);
}
