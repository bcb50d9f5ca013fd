import type { Card } from "../../../cards/card.ts";
import { ALWAYS_FITS, briefReason } from "../../../core/brief.ts";
import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { diceText } from "../../../core/messages/dice.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import { byline, type Player, requireMayChange, subjectOf, takeMention } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { withWarnings } from "../../../core/reply.ts";
import { saveCard, touchCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason } from "../../../core/slash-options.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import type { Detail } from "../../../dice/render.ts";
import { nameKey } from "../../../text/fold.ts";
import { checkText } from "../check/messages.ts";
import { bonusDiceUnder } from "../check/plan.ts";
import { diceNotes, showVerdict, trialNotes } from "../check/show.ts";
import { bonusOption, reasonOption, spellBonus } from "../check/slash.ts";
import { trialOf } from "../check/trial.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { CTHULHU } from "../messages.ts";
import { percentileCard, requireReadableCard } from "../percentile-card.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { judge } from "../rules/judge.ts";
import { dailyLimit, relieved, rollLoss } from "../rules/sanity.ts";
import { sanityHelp, sanityLabels, sanityText } from "./messages.ts";
import { loseSanity, sanityOf } from "./on-card.ts";
import { readSanity, type SanityRequest } from "./read.ts";
import { showLosses, showRelief, showWarnings } from "./show.ts";

const NEW_DAY_WORDS = ["newday", "新的一天", "新一天"];

interface SanityArgs {
  readonly request: SanityRequest | "newDay";
  readonly person: Person | undefined;
}

function parseSanity(input: Input): SanityArgs {
  const { text, person } = takeMention(input);
  return { request: NEW_DAY_WORDS.includes(nameKey(text)) ? "newDay" : readSanity(text), person };
}

function requireSanity(context: Context, subject: Player, card: Card, rule: HouseRule): number {
  requireReadableCard(context);
  const sanity = sanityOf(card, rule);
  if (sanity === undefined) throw refusal(sanityText.noSanity, { who: subject.name });
  return Math.max(0, sanity);
}

function startDay(context: Context, subject: Player): Outcome {
  requireMayChange(context, subject);
  const card = percentileCard(context, subject);
  const rule = ruleInForce(context, subject.card);
  const start = requireSanity(context, subject, card, rule);
  const { voice } = context;
  const limit = rule === "DG" ? [] : [voice.say(sanityText.limit, { limit: dailyLimit(start) })];
  return {
    reply: [voice.say(sanityText.newDay, { who: byline(context, subject), sanity: start }), ...limit].join("\n"),
    changes: saveCard(context, subject, { ...card, sanityDay: { start, lost: 0 } }),
  };
}

function checkSanity(context: Context, subject: Player, request: SanityRequest): Outcome {
  const { dice, voice } = context;
  const { horrors, bonus, alreadyLost, doubtful } = request;
  const card = percentileCard(context, subject);
  const rule = ruleInForce(context, subject.card);
  const saves = request.sanity === undefined;
  const costsNothing = horrors.every(({ success, failure }) => success.source === "0" && failure.source === "0");
  const mayCost = saves && !costsNothing;
  if (mayCost) requireMayChange(context, subject);
  const sanity = request.sanity ?? requireSanity(context, subject, card, rule);

  const trial = trialOf(context, card, { number: sanity, difficulty: "regular" }, rule, bonus);
  const bonusDice = bonusDiceUnder(rule, bonus);
  const roll = rollPercentile(dice, bonusDice);
  const level = judge(roll.value, trial.value, rule);
  const losses = horrors.map((horror) => rollLoss(dice, horror, level, alreadyLost));
  const due = relieved(Math.max(...losses.map(({ amount }) => amount)), request.relief);
  const lost = Math.min(sanity, due);
  const reason = context.unread.reason(request.reason);
  const left = sanity - lost;
  const afterLoss = saves && lost > 0 ? loseSanity(card, sanity, lost, rule) : undefined;

  const heading = noted(
    voice,
    voice.say(sanityText.heading, { who: byline(context, subject) }),
    trialNotes(trial, voice),
  );
  const compose = (detail: Detail): string[] => [
    labelled(voice, heading, detail === "full" ? reason : briefReason(reason)),
    showVerdict(roll.value, { trial, level }, rule, voice, detail === "full" ? diceNotes(roll, bonusDice, voice) : []),
    ...showLosses(losses, alreadyLost ?? 0, voice, detail),
    ...showRelief(request.relief, due, voice),
    noted(
      voice,
      voice.say(sanityText.change, { before: sanity, after: left }),
      saves ? [] : [voice.say(checkText.notSaved)],
    ),
    ...showWarnings({ lost, left, afterLoss }, rule, voice),
  ];
  const text = compose("full").join("\n");
  const warning = doubtful === undefined ? undefined : voice.say(sanityText.loneNumber, { number: doubtful });
  const fits = withWarnings({ text }, warning).text.length <= ALWAYS_FITS;
  const briefer = fits ? [] : [[...compose("totals"), voice.say(diceText.detailLeftOut)].join("\n")];
  const touched = mayCost ? touchCard(context, subject) : [];
  return {
    reply: withWarnings({ text, briefer, result: { totals: [roll.value], outcome: level } }, warning),
    changes: afterLoss ? saveCard(context, subject, afterLoss.card) : touched,
    checks: [level],
  };
}

export const sanityCheck = defineCommand({
  words: ["sc"],
  family: "sc",
  section: CTHULHU,
  help: sanityHelp.sc,
  joins: true,
  takesMentions: true,
  usesCard: true,
  slash: [
    slashForm({
      name: "sc",
      label: sanityLabels.command,
      options: {
        loss: { type: "text", label: sanityLabels.loss },
        bonus: bonusOption,
        already_lost: { type: "integer", label: sanityLabels.alreadyLost, min: 0, max: 100 },
        san: { type: "integer", label: sanityLabels.sanity, min: 0, max: 100 },
        player: playerOption,
        reason: reasonOption,
        half: { type: "flag", label: sanityLabels.half },
        cap: { type: "integer", label: sanityLabels.cap, min: 0, max: 100 },
      },
      toText: ({ loss = "0/0", bonus, already_lost, san, player, reason, half, cap }): string =>
        spaced(
          ".sc",
          player,
          spellBonus(bonus),
          already_lost !== undefined && `${already_lost}a`,
          loss,
          san,
          half === true && "--half",
          cap !== undefined && `--cap=${cap}`,
          spellReason(reason),
        ),
    }),
    slashForm({
      name: "newday",
      label: sanityLabels.newDay,
      options: { player: playerOption },
      toText: ({ player }): string => spaced(".sc newday", player),
    }),
  ],
  parse: parseSanity,
  worksOffline: ({ request, person }: SanityArgs): boolean =>
    request !== "newDay" && request.sanity !== undefined && person === undefined,
  run({ request, person }: SanityArgs, context: Context): Outcome {
    const subject = subjectOf(context, person);
    return request === "newDay" ? startDay(context, subject) : checkSanity(context, subject, request);
  },
});
