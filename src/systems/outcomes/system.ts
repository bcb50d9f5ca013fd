import type { Context } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import type { Section } from "../../core/section.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { playerOption, spellReason } from "../../core/slash-options.ts";
import { openCheck } from "../../features/checks/index.ts";
import { OutcomeCheck } from "./check.ts";
import type { OutcomeGame, Rolled } from "./declaration.ts";
import { outcomesLabels, outcomesText } from "./messages.ts";

const GAMES: Section = { id: "games", name: outcomesText.section };

/** The whole of a game, from its declaration: its command, its check, its odds and its cards. */
export function outcomeGame<Plan, Roll extends Rolled, Key extends string = never, Flag extends string = never>(
  game: OutcomeGame<Plan, Roll, Key, Flag>,
): GameSystem {
  const { word, text } = game;
  // The reader gives back only the keys and flags that the grammar declares, which its types cannot say.
  const check = new OutcomeCheck(game as unknown as OutcomeGame<Plan, Roll>, (): GameSystem => system);
  const suggest = { list: (context: Context): string[] => check.names(context) };
  const form = slashForm({
    name: "game",
    label: outcomesLabels.game,
    sub: { name: word, label: text.slash },
    options: {
      check: { type: "text", label: outcomesLabels.check, required: !game.grammar.amount?.optional, suggest },
      player: playerOption,
      reason: { type: "text", label: outcomesLabels.reason },
    },
    toText: ({ check: typed, player, reason }): string => spaced(`.${word}`, player, typed) + spellReason(reason),
  });
  const system: GameSystem = {
    id: word,
    title: text.title,
    shortTitle: text.shortTitle,
    names: game.names ?? [],
    defaultDie: game.defaultDie,
    seat: word,
    card: { ...game.card, game: word, glossary: game.glossary ?? { terms: [], groups: [] } },
    check,
    effects: ({ die }: Settings): Phrase => phrase(outcomesText.effects, { die, word }),
    commands: [openCheck(check, { words: [word], section: GAMES, family: "games", help: text.help, slash: [form] })],
    messages: game.messages,
  };
  return system;
}
