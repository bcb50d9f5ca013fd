import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";

/** A template's syntax tree. Dice notation is full of angle brackets, and no reply has markup, so tags are not read. */
export function parseTemplate(template: string): MessageFormatElement[] {
  return parse(template, { ignoreTag: true });
}
