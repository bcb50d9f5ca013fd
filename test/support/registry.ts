// What the tests know of the list of commands, so that a change in its shape is met in one place.
import { CATALOGUE } from "../../src/catalogue.ts";
import { SOURCE_LOCALES as LOCALES } from "../../src/core/messages/locale.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";

export { gameOf, nameOf } from "../../src/web/bot/example-table.ts";
export { LOCALES };

/** The stand-ins answer only in a game with no check commands of its own, so they have tests of their own. */
export const COMMANDS = CATALOGUE.commands.filter(({ standIn }) => !standIn);

/** What `.set` takes. */
export const GAMES = CATALOGUE.systems.map(({ id }) => id);

/** A command's summary, and its examples as they are typed. */
export function helpOf(command, locale) {
  const { summary, examples } = voiceOf(locale).pick(command.help);
  return { summary, examples: examples.map(([typed]) => typed) };
}

/** Whether the command is a game's own, as `.sc` is and `.log` is not. */
export function belongsToGame(command) {
  return ["coc", "d20", "games"].includes(command.section.id);
}
