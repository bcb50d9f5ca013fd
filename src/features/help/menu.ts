import type { Context, Listing } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { CARDS, COMBAT, DICE, type Section, TABLE } from "../../core/section.ts";
import { spellCommand } from "../../core/spelling.ts";
import { helpText } from "./messages.ts";

const COMMON_SECTIONS: readonly Section[] = [DICE, CARDS, COMBAT, TABLE];

export function commandsHere({ catalogue, settings }: Context): Listing[] {
  return catalogue.commands.filter(({ standIn, when }) => !standIn || when?.(settings));
}

function owns({ commands }: GameSystem, command: Listing): boolean {
  return commands.some((each) => each === command);
}

function usesSection({ commands }: GameSystem, { section }: Listing): boolean {
  return !COMMON_SECTIONS.includes(section) && commands.some((each) => each.section === section);
}

/** A command is for its own game. One that has none is for the games whose commands share its section, or else for all. */
export function belongsHere(command: Listing, context: Context): boolean {
  const { systems } = context.catalogue;
  const owners = systems.filter((system) => owns(system, command));
  const games = owners.length > 0 ? owners : systems.filter((system) => usesSection(system, command));
  return (games.length === 0 || games.includes(context.settings.system)) && (command.suits?.(context) ?? true);
}

/** What a table that plays this game uses most, on one phone screen. */
export function menu(context: Context): string {
  const { catalogue, settings, voice } = context;
  const { system, isOff } = settings;
  const shown = commandsHere(context).filter(
    (command) => !command.minor && !isOff(command.family) && belongsHere(command, context),
  );
  const ofGame = shown.filter((command) => usesSection(system, command));
  const game = voice.say(system.shortTitle ?? system.title);
  const lineOf = (name: string, commands: readonly Listing[]): string[] => {
    const words = [...new Set(commands.map((command) => spellCommand(command, voice)))].join(" ");
    return words === "" ? [] : [voice.say(helpText.section, { name, words })];
  };
  const others = catalogue.sections.flatMap((section) =>
    lineOf(
      voice.say(section.name),
      shown.filter((command) => command.section === section && !ofGame.includes(command)),
    ),
  );
  const [first] = [...ofGame, ...shown];
  return [
    voice.say(helpText.title, { name: voice.botName ?? "edgedice" }),
    ...lineOf(game, ofGame),
    ...others,
    voice.say(helpText.footer, { word: first ? spellCommand(first, voice).replace(".", "") : "help" }),
  ].join("\n");
}
