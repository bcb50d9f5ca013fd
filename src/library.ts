import { rollWords } from "./core/messages/dice.ts";
import type { Locale } from "./core/messages/locale.ts";
import { voiceOf } from "./core/messages/voice.ts";
import { Dice } from "./dice/dice.ts";
import { evaluate } from "./dice/evaluate.ts";
import { parse } from "./dice/parse.ts";
import { type Random, secureRandom } from "./dice/random.ts";
import { render } from "./dice/render.ts";

export type { Reply } from "./core/reply.ts";
export { DiceError, type DiceErrorCode } from "./dice/error.ts";
export { type BotOptions, type ChatBot, createBot, type Sender } from "./memory-bot.ts";
export { type OddsOptions, odds } from "./odds/odds.ts";
export type { Odds } from "./odds/result.ts";
export type { Locale, Random };

export interface RollOptions {
  /** Gives a face from 1 to `sides`. The default is cryptographic. */
  readonly random?: Random;
  /** The language of the few words in `text`. The default is English. */
  readonly locale?: Locale;
}

export interface Roll {
  /** The sum of `totals`. */
  readonly total: number;
  /** One for each round. */
  readonly totals: number[];
  /** The expression, every die and the total. */
  readonly text: string;
  /** The limit on rerolls and explosions stopped the roll early. */
  readonly cutShort: boolean;
}

/** Looking these up for each roll would add a few percent to its time. */
const ENGLISH = rollWords(voiceOf("en"));

/** Rolls dice notation such as `4d6kh3`. It throws only `DiceError`. */
export function roll(notation: string, options?: RollOptions): Roll {
  const rolled = evaluate(parse(notation), new Dice(options?.random ?? secureRandom));
  const text = render(rolled, options?.locale ? rollWords(voiceOf(options.locale)) : ENGLISH);
  return { total: rolled.total, totals: rolled.totals, text, cutShort: rolled.cutShort };
}
