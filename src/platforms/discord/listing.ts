import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { COMBAT, DICE, type Section } from "../../core/section.ts";

const MOST_LISTED = 25;

/** What every table wants, whatever it plays. `/do` reaches all that is not listed. */
const EVERYDAY = ["do", "help", "r", "rh", "st", "pc", "log", "set", "odds", "init", "web"];

/** These give way only to a game's most used commands. */
const WHERE_ROOM = ["ri", "kp", "kcd"];

/** The sections that a game's own commands are in, such as the one that holds the percentile games' checks. */
function sectionsOf({ commands }: GameSystem): Section[] {
  return commands.map(({ section }) => section).filter((section) => section !== DICE && section !== COMBAT);
}

function namesOf(commands: readonly Command[]): string[] {
  return commands.flatMap(({ slash }) => slash.map(({ name }) => name));
}

/** The everyday commands, then the game's most used and its own, then those that it shares with games like it, then those of no game. */
function listedFor(system: GameSystem): string[] {
  const owned = new Set(CATALOGUE.systems.flatMap(({ commands }) => commands));
  const gameSections = new Set([COMBAT, ...CATALOGUE.systems.flatMap(sectionsOf)]);
  const unowned = CATALOGUE.commands.filter((command) => !owned.has(command));
  const shared = unowned.filter(({ section }) => sectionsOf(system).includes(section));
  const ranked = [
    ...EVERYDAY,
    ...(system.mostUsed ?? []),
    ...WHERE_ROOM,
    ...namesOf(system.commands),
    ...shared.flatMap(({ slash: [first] }) => first?.name ?? []),
    ...namesOf(shared),
    ...namesOf(unowned.filter(({ section }) => !gameSections.has(section))),
  ];
  return [...new Set(ranked)].slice(0, MOST_LISTED);
}

/** Tells which slash commands Discord lists for these games, given by id with commas between. With none, all are. */
export function listing(games: string | undefined): (name: string) => boolean {
  const systems = (games ?? "").split(",").flatMap((id) => CATALOGUE.system(id) ?? []);
  const names = new Set(systems.flatMap(listedFor));
  return (name: string): boolean => systems.length === 0 || names.has(name);
}
