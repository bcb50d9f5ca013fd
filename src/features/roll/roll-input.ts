import { ALWAYS_FITS, briefReason } from "../../core/brief.ts";
import type { Input } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { diceText, rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { type Reply, withWarnings } from "../../core/reply.ts";
import { DiceError } from "../../dice/error.ts";
import { evaluate } from "../../dice/evaluate.ts";
import type { Rolled } from "../../dice/outcome.ts";
import { type Leading, parse, parseLeading } from "../../dice/parse.ts";
import { render } from "../../dice/render.ts";
import { fold } from "../../text/fold.ts";
import { rollLabels, rollText } from "./messages.ts";

const EDGE_WORD = /(?<![a-z]|\b(?:no|not|without) )(?:(?:dis)?adv(?:antage)?|dis)(?![a-z]| +of\b)|[优劣]势(?!\p{L})/u;
const HAS_EDGE = /adv|dis|[优劣]势|[kq]|d[hl]/;

/** A word of the reason that a reader would take to have been rolled, as in `.r d20+5 with advantage`. */
function ignoredEdge(text: string, reason: string): string | undefined {
  const word = reason === "" ? undefined : EDGE_WORD.exec(fold(reason))?.[0];
  return word === undefined || HAS_EDGE.test(fold(text.slice(0, text.lastIndexOf(reason)))) ? undefined : word;
}

function headingOf(name: string, reason: string, voice: Voice): string {
  return reason === ""
    ? voice.say(rollText.heading, { name })
    : voice.say(rollText.headingWithReason, { name, reason });
}

function showRoll(rolled: Rolled, name: string, reason: string, edge: string | undefined, voice: Voice): Reply {
  // The hint is taken out of the notation so that it is shown once, as a warning.
  const { hint, ...notation } = rolled.notation;
  const unhinted = { ...rolled, notation };
  const warnings = [
    hint && voice.say(diceText.hints[hint.kind], { suggestion: hint.suggestion }),
    edge && voice.say(rollText.edgeIgnored, { word: edge }),
  ];
  const plain = {
    text: headingOf(name, reason, voice) + render(unhinted, rollWords(voice)),
    result: { totals: rolled.totals },
  };
  const full = withWarnings(plain, ...warnings);
  if (full.text.length <= ALWAYS_FITS) return full;
  const brief = headingOf(name, briefReason(reason), voice);
  const briefer = (["groups", "totals"] as const).map((detail) => brief + render(unhinted, rollWords(voice), detail));
  return withWarnings({ ...plain, briefer }, ...warnings);
}

export const expressionOption = {
  type: "text",
  label: rollLabels.expr,
  suggest: { list: (context: Context): Iterable<string> => playerOf(context).card?.rolls.keys() ?? [] },
} as const;

/** Rolls what follows `.r` or `.rh`. Undefined if letters joined to the word turn out not to be notation. */
export function rollInput({ text, tentative }: Input, context: Context): Reply | undefined {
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
  return showRoll(rolled, name, leading.reason, ignoredEdge(text, leading.reason), context.voice);
}
