import { blankCard, type Card } from "../../../cards/card.ts";
import { damageBonus, lookUp } from "../../../cards/values.ts";
import { BREAKING_POINT, DB, displayName, HP, SAN } from "../../../cards/vocabulary.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { diceText } from "../../../core/messages/dice.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { Dice } from "../../../dice/dice.ts";
import { LUCK, rollInvestigator } from "../../coc/rules/creation.ts";
import { rollAgent } from "../../delta-green/rules/creation.ts";
import { creationHelp, creationLabels, creationText } from "./messages.ts";

const MOST_SETS = 10;

const GAMES = {
  coc: { roll: rollInvestigator, derived: [HP, "魔法值", SAN, DB, "体格", "移动力"] },
  dg: { roll: rollAgent, derived: [HP, "毅力", SAN, BREAKING_POINT, DB] },
} as const;

type PercentileGame = keyof typeof GAMES;

function parseCount({ folded, word }: Input): number {
  // Other bots write the edition first: `.coc7 5`.
  const count = folded === "" ? 1 : Number((word === "coc" ? /^(?:7 +)?(\d+)$/ : /^(\d+)$/).exec(folded)?.[1]);
  if (count >= 1 && count <= MOST_SETS) return count;
  throw refusal(creationText.badCount, { word, most: MOST_SETS });
}

/** Written so that `.st` takes the line as it stands. */
function showValues(card: Card, names: Iterable<string>, voice: Voice): string {
  const shown = (name: string): string | number | undefined =>
    name === DB
      ? damageBonus(card)
          .replace(/^(?=[1-9])/, "+")
          .toUpperCase()
      : lookUp(card, name)?.value;
  return Array.from(names, (name) => `${displayName(card.game, name, voice)}:${shown(name)}`).join(" ");
}

function showTotals({ values }: Card, voice: Voice): string {
  const total = [...values.values()].reduce((sum, value) => sum + value);
  const luck = values.get(LUCK);
  return luck === undefined
    ? voice.say(creationText.total, { total })
    : voice.say(creationText.totals, { total: total - luck, withLuck: total });
}

function rollSets(game: PercentileGame, count: number, context: Context): Outcome {
  const { voice } = context;
  const { roll, derived } = GAMES[game];
  // Ten sets are 240 dice, which is more than one budget holds.
  const sets = Array.from({ length: count }, () => ({
    ...blankCard("", game),
    values: roll(new Dice(context.random)),
  }));
  const compose = (withDerived: boolean): string[] => [
    voice.say(creationText.heading[game], { who: playerOf(context).ownName }),
    ...sets.flatMap((card, index) => [
      spaced(count > 1 && `#${index + 1}`, showTotals(card, voice)),
      showValues(card, card.values.keys(), voice),
      ...(withDerived ? [showValues(card, derived, voice)] : []),
    ]),
  ];
  const briefer = [[...compose(false), voice.say(diceText.detailLeftOut)].join("\n")];
  return { reply: { text: compose(true).join("\n"), briefer } };
}

function creation(game: PercentileGame): Command {
  return defineCommand({
    words: [game],
    family: game,
    section: "coc",
    help: creationHelp[game],
    slash: [
      slashForm({
        name: game,
        label: creationLabels[game],
        options: { sets: { type: "integer", label: creationLabels.sets, min: 1, max: MOST_SETS } },
        toText: ({ sets }): string => spaced(`.${game}`, sets),
      }),
    ],
    parse: parseCount,
    worksOffline: (): boolean => true,
    run: (count: number, context: Context): Outcome => rollSets(game, count, context),
  });
}

export const newInvestigators = creation("coc");
export const newAgents = creation("dg");
