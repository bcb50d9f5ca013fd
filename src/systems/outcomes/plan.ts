import { blankCard, type Card } from "../../cards/card.ts";
import { knownNames, lookUp } from "../../cards/values.ts";
import { displayName, findTerm } from "../../cards/vocabulary.ts";
import type { CheckInput } from "../../core/check.ts";
import type { Context } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { byline, type Player, playerOf, requireSeated } from "../../core/player.ts";
import { Refusal, storageDown } from "../../core/refusal.ts";
import { MAX_LENGTH } from "../../dice/limits.ts";
import { clip } from "../../text/clip.ts";
import { nearNames } from "../../text/near-names.ts";
import type { GameWords, OutcomeGame, Rolled } from "./declaration.ts";
import { outcomesText } from "./messages.ts";
import { opensCheck, type Reader, type Request, readArguments, Unreadable } from "./read-arguments.ts";
import type { Addend } from "./read-sum.ts";

const LONGEST_QUOTED = 30;

/** Everything about a check but its dice. */
export interface Planned<Plan> {
  readonly plan: Plan;
  readonly who: string;
  /** The card's values that were added up, a line for each sum that has any. */
  readonly working: readonly string[];
  readonly rounds: number;
  readonly reason: string;
}

/** A refusal that ends in the game's usage line. */
export function misuse({ usage }: GameWords, why?: string): Refusal {
  return new Refusal((voice) => [...(why === undefined ? [] : [why]), voice.say(usage)].join("\n"));
}

function whyNoValue(typed: string, card: Card, { name: who, system, card: own }: Player, context: Context): string {
  const { voice, settings } = context;
  const name = clip(displayName(card.rules, typed, voice), LONGEST_QUOTED);
  if (own === undefined && settings.system !== system) return voice.say(outcomesText.noCard, { who, word: system.id });
  const near = findTerm(card.rules, typed) === undefined ? nearNames(typed, knownNames(card, voice)) : [];
  if (near.length > 0) return voice.say(outcomesText.misspelled, { name, near });
  return voice.say(outcomesText.noValue, { who, name });
}

function readerOf(text: GameWords, player: Player, context: Context): Reader {
  const card = player.card ?? blankCard("", player.system.card);
  function find(typed: string): ReturnType<typeof lookUp> {
    // There may be a card that could not be read, so that a value is missing would be a guess.
    if (context.offline) throw storageDown();
    return player.card && lookUp(player.card, typed);
  }
  return {
    card,
    optionalValue: (name: string): number | undefined => find(name)?.value,
    requireValue(typed: string): { name: string; value: number } {
      const found = find(typed);
      if (found === undefined) throw misuse(text, whyNoValue(typed, card, player, context));
      return { name: found.name, value: found.value };
    },
  };
}

function workingOf(sum: readonly Addend[], { rules }: Card, voice: Voice): string {
  const parts = sum.map(({ sign, name, value }) => {
    const shown = name === undefined ? value : `${displayName(rules, name, voice)} ${value}`;
    return `${sign < 0 ? "-" : "+"} ${shown}`;
  });
  return parts.join(" ").replace(/^\+ /, "");
}

function requestOf<Plan, Roll extends Rolled>(
  game: OutcomeGame<Plan, Roll>,
  { text, tentative }: CheckInput,
  reader: Reader,
  voice: Voice,
): Request | undefined {
  if (text.length > MAX_LENGTH) {
    if (tentative) return undefined;
    throw misuse(game.text, voice.say(outcomesText.tooLong, { most: MAX_LENGTH }));
  }
  if (text === "" && !game.grammar.amount?.optional && !tentative) {
    throw misuse(game.text);
  }
  try {
    if (tentative && !opensCheck(text, game.grammar, reader)) return undefined;
    return readArguments(text, game.grammar, reader);
  } catch (error) {
    throw error instanceof Unreadable ? misuse(game.text, voice.say(outcomesText.unreadable)) : error;
  }
}

/** It reads the card of `system`, whichever game the channel plays. */
export function planCheck<Plan, Roll extends Rolled>(
  game: OutcomeGame<Plan, Roll>,
  system: GameSystem,
  input: CheckInput,
  context: Context,
): Planned<Plan> | undefined {
  const player = playerOf(context, input.person, system);
  // Another bot's command gets silence even if it mentions someone with no card.
  if (!input.tentative) requireSeated(context, player);
  const reader = readerOf(game.text, player, context);
  const request = requestOf(game, input, reader, context.voice);
  if (request === undefined) return undefined;
  requireSeated(context, player);
  const plan = game.plan(request, reader.card);
  if (plan === undefined) throw misuse(game.text, context.voice.say(outcomesText.unreadable));
  const { sums, rounds, reason, unapplied } = request;
  if (unapplied !== undefined) context.unread.inReason(unapplied);
  const fromCard = sums.filter((sum) => sum.some(({ name }) => name !== undefined));
  const working = fromCard.map((sum) => workingOf(sum, reader.card, context.voice));
  return { plan, who: byline(context, player), working, rounds, reason: context.unread.reason(reason) };
}
