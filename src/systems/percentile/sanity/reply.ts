import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import type { PartyRow } from "../../../core/command.ts";
import { diceText } from "../../../core/messages/dice.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { type Reply, withWarnings } from "../../../core/reply.ts";
import { asCard, toneOf } from "../../../core/view.ts";
import type { PercentileRoll } from "../../../dice/percentile.ts";
import type { Detail } from "../../../dice/render.ts";
import { strong } from "../../../text/spans.ts";
import { checkText } from "../check/messages.ts";
import { candidateMarks, diceNotes, showVerdict, trialNotes, verdictMarks } from "../check/show.ts";
import type { Trial } from "../check/trial.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import type { Level } from "../rules/judge.ts";
import type { Loss } from "../rules/sanity.ts";
import { sanityText } from "./messages.ts";
import type { AfterLoss } from "./on-card.ts";
import type { SanityRequest } from "./read.ts";
import { showLosses, showRelief, showWarnings } from "./show.ts";

export interface SanityRoll {
  readonly request: SanityRequest;
  readonly reason: string;
  readonly rule: HouseRule;
  readonly trial: Trial;
  readonly bonusDice: number;
  readonly roll: PercentileRoll;
  readonly level: Level;
  readonly losses: readonly Loss[];
  /** The loss after any relief. `lost` is less where there was not that much SAN. */
  readonly due: number;
  readonly sanity: number;
  readonly lost: number;
  readonly left: number;
  readonly afterLoss: AfterLoss | undefined;
}

function showCost({ request, losses, due }: SanityRoll, voice: Voice, detail: Detail): string[] {
  return [...showLosses(losses, request.alreadyLost ?? 0, voice, detail), ...showRelief(request.relief, due, voice)];
}

function showChange({ request, sanity, left }: SanityRoll, voice: Voice): string {
  const change = voice.say(sanityText.change, { before: sanity, after: left });
  return noted(voice, change, request.sanity === undefined ? [] : [voice.say(checkText.notSaved)]);
}

export function sanityReply(who: string, rolled: SanityRoll, voice: Voice): Reply {
  const { request, reason, rule, trial, roll, level, bonusDice } = rolled;
  const heading = noted(voice, voice.say(sanityText.heading, { who }), trialNotes(trial, voice));
  const compose = (detail: Detail): string[] => [
    labelled(voice, heading, detail === "full" ? reason : briefReason(reason)),
    showVerdict(roll.value, rolled, rule, voice, detail === "full" ? diceNotes(roll, bonusDice, voice) : []),
    ...showCost(rolled, voice, detail),
    showChange(rolled, voice),
    ...showWarnings(rolled, rule, voice),
  ];
  const text = compose("full").join("\n");
  const warning =
    request.doubtful === undefined ? undefined : voice.say(sanityText.loneNumber, { number: request.doubtful });
  const fits = withWarnings({ text }, warning).text.length <= ALWAYS_FITS;
  const briefer = fits ? [] : [[...compose("totals"), voice.say(diceText.detailLeftOut)].join("\n")];
  const marks = [
    verdictMarks(roll.value, rolled, rule, voice),
    candidateMarks(roll, voice),
    [strong(showChange(rolled, voice))],
  ];
  const reply = { text, briefer, result: { totals: [roll.value], outcome: level } };
  return withWarnings(asCard(reply, toneOf([level]), marks), warning);
}

/** The verdict on one line, and under it the cost and any insanity. */
export function sanityRow(who: string, rolled: SanityRoll, voice: Voice): PartyRow {
  const { reason, rule, trial, roll, bonusDice } = rolled;
  const compose = (notes: readonly string[], cost: readonly string[]): string =>
    [
      labelled(voice, who, showVerdict(roll.value, rolled, rule, voice, notes)),
      [...cost, showChange(rolled, voice)].join(voice.say(checkText.betweenParts)),
      ...showWarnings(rolled, rule, voice, true),
    ].join("\n· ");
  return {
    subject: noted(voice, voice.say(sanityText.subject), reason ? [reason] : []),
    text: compose(
      [...trialNotes(trial, voice), ...diceNotes(roll, bonusDice, voice)],
      showCost(rolled, voice, "totals"),
    ),
    brief: compose([], []),
  };
}
