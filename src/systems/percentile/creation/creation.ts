import { sum } from "es-toolkit/math";
import { blankCard, type Card } from "../../../cards/card.ts";
import type { CardRules } from "../../../cards/card-rules.ts";
import { lookUp } from "../../../cards/values.ts";
import { displayName } from "../../../cards/vocabulary.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { diceText } from "../../../core/messages/dice.ts";
import type { Help, Label } from "../../../core/messages/label.ts";
import type { Message } from "../../../core/messages/message.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { withWarnings } from "../../../core/reply.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { Dice } from "../../../dice/dice.ts";
import { DB, damageBonus } from "../card/values.ts";
import { CTHULHU } from "../messages.ts";
import { creationLabels, creationText } from "./messages.ts";

const MOST_SETS = 10;

/** What a game says of its command for rolling up characters. */
export interface Creation {
  /** The command's word, which is also the name of its family and of its slash command. */
  readonly word: string;
  readonly rules: CardRules;
  readonly help: Help;
  readonly label: Label;
  readonly heading: Message<{ who: string }>;
  /** The names of the derived values that are shown under each set. */
  readonly derived: readonly string[];
  /** An edition's number that may come before the count, as other bots write it. */
  readonly edition?: string;
  /** An edition that it does not roll. Joined to the word, its number is a count and gets a warning. */
  readonly otherEdition?: string;
  roll(dice: Dice): Map<string, number>;
  /** How a set is summed up, if not by its plain total. */
  showTotal?(total: number, card: Card, voice: Voice): string;
}

interface Request {
  readonly count: number;
  readonly namesEdition: boolean;
}

function parseCount({ folded }: Input, { word, edition }: Creation): number {
  const typed =
    edition !== undefined && folded.startsWith(`${edition} `) ? folded.slice(edition.length).trim() : folded;
  const count = typed === "" ? 1 : Number(/^\d+$/.exec(typed)?.[0]);
  if (count >= 1 && count <= MOST_SETS) return count;
  throw refusal(creationText.badCount, { word, most: MOST_SETS });
}

function parseRequest(input: Input, creation: Creation): Request {
  const { word, otherEdition } = creation;
  if (input.word === word) return { count: parseCount(input, creation), namesEdition: false };
  if (input.text !== "") throw refusal(creationText.noSuchEdition, { word, most: MOST_SETS });
  return { count: Number(otherEdition), namesEdition: true };
}

/** Written so that `.st` takes the line as it stands. */
function showValues(card: Card, names: Iterable<string>, voice: Voice): string {
  const shown = (name: string): string | number | undefined =>
    name === DB
      ? damageBonus(card)
          .replace(/^(?=[1-9])/, "+")
          .toUpperCase()
      : lookUp(card, name)?.value;
  return Array.from(names, (name) => `${displayName(card.rules, name, voice)}:${shown(name)}`).join(" ");
}

function showTotal(creation: Creation, card: Card, voice: Voice): string {
  const total = sum([...card.values.values()]);
  return creation.showTotal?.(total, card, voice) ?? voice.say(creationText.total, { total });
}

function rollSets(creation: Creation, { count, namesEdition }: Request, context: Context): Outcome {
  const { voice } = context;
  const { rules, roll, heading, derived } = creation;
  // Ten sets are 240 dice, which is more than one budget holds.
  const sets = Array.from({ length: count }, () => ({
    ...blankCard("", rules),
    values: roll(new Dice(context.random)),
  }));
  const compose = (withDerived: boolean): string[] => [
    voice.say(heading, { who: playerOf(context).ownName }),
    ...sets.flatMap((card, index) => [
      spaced(count > 1 && `#${index + 1}`, showTotal(creation, card, voice)),
      showValues(card, card.values.keys(), voice),
      ...(withDerived ? [showValues(card, derived, voice)] : []),
    ]),
  ];
  const briefer = [[...compose(false), voice.say(diceText.detailLeftOut)].join("\n")];
  const warning = namesEdition ? voice.say(creationText.notAnEdition, { count }) : undefined;
  return { reply: withWarnings({ text: compose(true).join("\n"), briefer }, warning) };
}

export function creationCommand(creation: Creation): Command {
  const { word, help, label, otherEdition } = creation;
  return defineCommand({
    words: otherEdition === undefined ? [word] : [word, word + otherEdition],
    family: word,
    section: CTHULHU,
    help,
    slash: [
      slashForm({
        name: word,
        label,
        options: { sets: { type: "integer", label: creationLabels.sets, min: 1, max: MOST_SETS } },
        toText: ({ sets }): string => spaced(`.${word}`, sets),
      }),
    ],
    parse: (input: Input): Request => parseRequest(input, creation),
    worksOffline: (): boolean => true,
    run: (request: Request, context: Context): Outcome => rollSets(creation, request, context),
  });
}
