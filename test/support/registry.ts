// What the tests know of the list of commands, so that a change in its shape is met in one place.
import { CATALOGUE } from "../../src/catalogue.ts";
import { SOURCE_LOCALES as LOCALES } from "../../src/core/messages/locale.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";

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

/** A command's first Latin word, which no other command has in that place. */
export function nameOf(command) {
  return command.words.find((word) => /^[a-z][a-z\d]*$/.test(word));
}

/** The game that a command's examples are written for. */
export function gameOf(command) {
  if (command.section.id === "games") return CATALOGUE.systems.find(({ commands }) => commands.includes(command)).id;
  return command.section.id === "d20" ? "dnd" : "coc";
}

/** Whether the command is a game's own, as `.sc` is and `.log` is not. */
export function belongsToGame(command) {
  return ["coc", "d20", "games"].includes(command.section.id);
}
