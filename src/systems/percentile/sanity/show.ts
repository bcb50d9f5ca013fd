import { rollWords } from "../../../core/messages/dice.ts";
import { noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { type Detail, render } from "../../../dice/render.ts";
import { clip } from "../../../text/clip.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { dailyLimit, type Loss, type Relief, SHOCKING_LOSS } from "../rules/sanity.ts";
import { sanityText } from "./messages.ts";
import type { AfterLoss } from "./on-card.ts";

const BRIEF_NOTATION = 30;

function showLoss({ horror, rolled, amount, capped }: Loss, lost: number, voice: Voice, detail: Detail): string {
  const shown = (text: string): string => (detail === "full" ? text : clip(text, BRIEF_NOTATION));
  const { root, source } = rolled?.notation ?? horror.failure;
  const total = rolled?.total ?? horror.worst;
  const working =
    root.kind === "constant"
      ? String(total)
      : rolled === undefined
        ? voice.say(sanityText.maximum, { notation: shown(source), most: total })
        : detail === "full"
          ? render({ ...rolled, notation: { ...rolled.notation, hint: undefined } }, rollWords(voice))
          : `${shown(source)} = ${total}`;
  const notes = [
    ...(total < 0 ? [voice.say(sanityText.noGain)] : []),
    ...(capped ? [voice.say(sanityText.usedToIt, { lost, loss: amount })] : []),
  ];
  return noted(voice, working, notes);
}

export function showLosses(losses: readonly Loss[], alreadyLost: number, voice: Voice, detail: Detail): string[] {
  const lines = losses.map((loss) => showLoss(loss, alreadyLost, voice, detail));
  if (lines.length === 1) return lines.map((working) => voice.say(sanityText.loss, { working }));
  const largest = Math.max(...losses.map(({ amount }) => amount));
  return [
    ...lines.map((line, index) => voice.say(sanityText.numberedLoss, { number: index + 1, working: line })),
    voice.say(sanityText.largest, { loss: largest }),
  ];
}

/** A line, or none if nothing makes the loss milder. */
export function showRelief({ half, cap }: Relief, loss: number, voice: Voice): string[] {
  const notes = [
    ...(half ? [voice.say(sanityText.halved)] : []),
    ...(cap === undefined ? [] : [voice.say(sanityText.capped, { cap })]),
  ];
  return notes.length === 0 ? [] : [noted(voice, voice.say(sanityText.relieved, { loss }), notes)];
}

/** `next` is undefined where the card has no POW to work the next Breaking Point out from. */
function showBreak(point: number, next: number | undefined, voice: Voice): string {
  return next === undefined
    ? voice.say(sanityText.brokeWithoutPow, { point })
    : voice.say(sanityText.broke, { point, next });
}

/** `afterLoss` is undefined when no card was changed. */
export function showWarnings(
  {
    lost,
    left,
    afterLoss,
  }: { readonly lost: number; readonly left: number; readonly afterLoss: AfterLoss | undefined },
  rule: HouseRule,
  voice: Voice,
  brief = false,
): string[] {
  const shock = brief ? sanityText.briefShock : sanityText.shock;
  const indefinite = brief ? sanityText.briefIndefinite : sanityText.indefinite;
  const day = rule === "DG" ? undefined : afterLoss?.card.sanityDay;
  return [
    ...(lost >= SHOCKING_LOSS ? [voice.say(rule === "DG" ? sanityText.agentShock : shock)] : []),
    ...(day && day.lost >= dailyLimit(day.start) ? [voice.say(indefinite, { lost: day.lost, start: day.start })] : []),
    ...(afterLoss?.broke ? [showBreak(afterLoss.broke.at, afterLoss.broke.next, voice)] : []),
    ...(left === 0 ? [voice.say(sanityText.permanent)] : []),
  ];
}
