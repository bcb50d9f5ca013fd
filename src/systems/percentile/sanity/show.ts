import { rollWords } from "../../../core/messages/dice.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import { type Detail, render } from "../../../dice/render.ts";
import { clip } from "../../../text/clip.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { dailyLimit, type Loss, SHOCKING_LOSS } from "../rules/sanity.ts";
import { sanityText } from "./messages.ts";
import type { Shaken } from "./on-card.ts";

const BRIEF_NOTATION = 30;

function showLoss({ horror, rolled, amount, capped }: Loss, lost: number, locale: Locale, detail: Detail): string {
  const say = sanityText[locale];
  const shown = (text: string): string => (detail === "full" ? text : clip(text, BRIEF_NOTATION));
  const { root, source } = rolled?.notation ?? horror.failure;
  const total = rolled?.total ?? horror.worst;
  const working =
    root.kind === "constant"
      ? String(total)
      : rolled === undefined
        ? say.maximum(shown(source), total)
        : detail === "full"
          ? render({ ...rolled, notation: { ...rolled.notation, hint: undefined } }, rollWords[locale])
          : `${shown(source)} = ${total}`;
  const notes = [...(total < 0 ? [say.noGain] : []), ...(capped ? [say.usedToIt(lost, amount)] : [])];
  return phraseText[locale].noted(working, notes);
}

export function showLosses(losses: readonly Loss[], alreadyLost: number, locale: Locale, detail: Detail): string[] {
  const say = sanityText[locale];
  const lines = losses.map((loss) => showLoss(loss, alreadyLost, locale, detail));
  if (lines.length === 1) return lines.map(say.loss);
  const largest = Math.max(...losses.map(({ amount }) => amount));
  return [...lines.map((line, index) => say.numberedLoss(index + 1, line)), say.largest(largest)];
}

/** `shaken` is undefined when no card was changed. */
export function showWarnings(
  { lost, left, shaken }: { readonly lost: number; readonly left: number; readonly shaken: Shaken | undefined },
  rule: HouseRule,
  locale: Locale,
): string[] {
  const say = sanityText[locale];
  const day = rule === "DG" ? undefined : shaken?.card.sanityDay;
  return [
    ...(lost >= SHOCKING_LOSS ? [rule === "DG" ? say.agentShock : say.shock] : []),
    ...(day && day.lost >= dailyLimit(day.start) ? [say.indefinite(day.lost, day.start)] : []),
    ...(shaken?.broke ? [say.broke(shaken.broke.at, shaken.broke.next)] : []),
    ...(left === 0 ? [say.permanent] : []),
  ];
}
