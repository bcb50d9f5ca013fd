import { DiceError } from "../../dice/error.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { type Leading, parse, parseLeading } from "../../dice/parse.ts";
import { render } from "../../dice/render.ts";
import { rollWords } from "../../i18n/dice.ts";
import { rollLabels, rollText } from "../../i18n/roll.ts";
import { clip } from "../../text/clip.ts";
import { ALWAYS_FITS } from "../brief.ts";
import type { Input } from "../command.ts";
import type { Context } from "../context.ts";
import { notationOptions } from "../notation.ts";
import { playerOf } from "../player.ts";
import type { Reply } from "../reply.ts";

const BRIEF_REASON = 100;

export const expressionOption = {
  type: "text",
  label: rollLabels.expr,
  suggest: { list: (context: Context): Iterable<string> => playerOf(context).card?.rolls.keys() ?? [] },
} as const;

/** Rolls what follows `.r` or `.rh`. Undefined if letters joined to the word turn out not to be notation. */
export function rollInput({ text, tentative }: Input, context: Context): Pick<Reply, "text" | "briefer"> | undefined {
  const { name, card } = playerOf(context);
  let leading: Leading;
  try {
    leading = parseLeading(text, notationOptions(context, card));
  } catch (error) {
    if (tentative && error instanceof DiceError && error.code === "unknownName" && error.position === 0)
      return undefined;
    throw error;
  }
  if (tentative && leading.notation === undefined) return undefined;
  const rolled = evaluate(leading.notation ?? parse(`D${context.settings.die}`), context.dice);
  const words = rollWords[context.locale];
  const { heading } = rollText[context.locale];
  const full = heading(name, leading.reason) + render(rolled, words);
  if (full.length <= ALWAYS_FITS) return { text: full };
  const brief = heading(name, clip(leading.reason, BRIEF_REASON));
  return { text: full, briefer: [brief + render(rolled, words, "groups"), brief + render(rolled, words, "totals")] };
}
