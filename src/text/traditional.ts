import { respeller } from "./respell.ts";
import { CHARACTERS, WORDS } from "./traditional-table.ts";

let respell: ((text: string) => string) | undefined;

/** The bot's own Chinese as Taiwan writes it. The table covers nothing else, so it is never given a player's text. */
export function toTraditional(text: string): string {
  respell ??= respeller(CHARACTERS, WORDS);
  return respell(text);
}
