import { CATALOGUE } from "../../catalogue.ts";
import type { Command } from "../../core/command.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { CARDS, gameOf, leadUpTo, nameOf } from "./example-table.ts";
import { botPageText } from "./messages.ts";

/** The table that one of the help's examples needs. */
export interface Example {
  /** The name of its command. */
  readonly name: string;
  /** What is said beforehand, and the place of the player who says it. */
  readonly setUp: readonly (readonly [text: string, place: number])[];
}

const ANY_PLAYER = /@(?:player|玩家)(?!\p{L})/gu;

/** What a link calls an example. Two games may have commands of one name, so it holds the section too. */
export function exampleId(command: Command, index: number): string {
  return `${command.section.id}.${nameOf(command)}.${index}`;
}

/** The text with the help's `@player` as the second player at this table. */
export function atThisTable(text: string, voice: Voice): string {
  return text.replace(ANY_PLAYER, `@${voice.pick(botPageText.players)[1]}`);
}

/** Its set-up comes from the help alone, so a link cannot speak for anyone. */
export function findExample(id: string, voice: Voice): Example | undefined {
  const index = Number(id.split(".").at(-1));
  const command = CATALOGUE.commands.find((each) => !each.standIn && exampleId(each, index) === id);
  if (command === undefined) return undefined;
  const name = nameOf(command);
  const game = gameOf(command);
  // A command's examples are written to be typed in their order.
  const earlier = voice.pick(command.help).examples.slice(0, index);
  const leadUp = [...leadUpTo(name, game, voice.source), ...earlier.map(([typed]) => atThisTable(typed, voice))];
  return {
    name,
    setUp: [
      [`.set ${game}`, 0],
      ...(CARDS[game] ?? []).map((card, place) => [`.st ${card}`, place] as const),
      ...leadUp.map((text) => [text, 0] as const),
    ],
  };
}
