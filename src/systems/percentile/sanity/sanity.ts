import type { Card } from "../../../cards/card.ts";
import { displayName } from "../../../cards/vocabulary.ts";
import type { Input, Outcome } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import { definePartyCommand, forSeveral } from "../../../core/party/index.ts";
import { byline, type Player, requireMayChange, subjectOf, takeMention } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { saveCard, touchCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason } from "../../../core/slash-options.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { nameKey } from "../../../text/fold.ts";
import { SAN } from "../card/values.ts";
import { bonusDiceUnder } from "../check/plan.ts";
import { bonusOption, reasonOption, spellBonus } from "../check/slash.ts";
import { trialOf } from "../check/trial.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { CTHULHU } from "../messages.ts";
import { percentileCard, requireReadableCard } from "../percentile-card.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { judge } from "../rules/judge.ts";
import { dailyLimit, relieved, rollLoss } from "../rules/sanity.ts";
import { dropFailure, failureReads } from "../second-chance/last-failure.ts";
import { sanityHelp, sanityLabels, sanityText } from "./messages.ts";
import { loseSanity, sanityOf } from "./on-card.ts";
import { readSanity, type SanityRequest } from "./read.ts";
import { type SanityRoll, sanityReply, sanityRow } from "./reply.ts";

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
  const isOwn = subject.id === context.from.id && !context.inParty;
  if (isOwn && subject.card === undefined && !context.offline) throw refusal(sanityText.whoseDay);
  const start = requireSanity(context, subject, card, rule);
  const { voice } = context;
  const limit = rule === "DG" ? [] : [voice.say(sanityText.limit, { limit: dailyLimit(start) })];
  const row = labelled(
    voice,
    subject.name,
    voice.say(rule === "DG" ? sanityText.agentDayRow : sanityText.dayRow, { sanity: start, limit: dailyLimit(start) }),
  );
  return {
    reply: [voice.say(sanityText.newDay, { who: byline(context, subject), sanity: start }), ...limit].join("\n"),
    partyRow: { subject: voice.say(sanityText.daySubject), text: row, brief: row },
    changes: saveCard(context, subject, { ...card, sanityDay: { start, lost: 0 } }),
  };
}

function checkSanity(context: Context, subject: Player, request: SanityRequest): Outcome {
  const { dice, voice } = context;
  const { horrors, bonus, alreadyLost } = request;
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

  const rolled: SanityRoll = {
    request,
    reason,
    rule,
    trial,
    bonusDice,
    roll,
    level,
    losses,
    due,
    sanity,
    lost,
    left,
    afterLoss,
  };
  const touched = mayCost ? touchCard(context, subject) : [];
  return {
    reply: sanityReply(byline(context, subject), rolled, voice),
    changes: [...(afterLoss ? saveCard(context, subject, afterLoss.card) : touched), ...dropFailure(context, subject)],
    changesIncidental: !mayCost,
    checks: [level],
    made: [
      { level, player: subject, skill: displayName(card.rules, SAN, voice), roll: roll.value, target: trial.value },
    ],
    partyRow: context.inParty ? sanityRow(subject.name, rolled, voice) : undefined,
  };
}

export const sanityCheck = definePartyCommand<SanityArgs>({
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
  ].map(forSeveral),
  parse: parseSanity,
  reads: ({ person }: SanityArgs, origin: Origin): Reads => failureReads(origin, [person]),
  worksOffline: ({ request, person }: SanityArgs): boolean =>
    request !== "newDay" && request.sanity !== undefined && person === undefined,
  run({ request, person }: SanityArgs, context: Context): Outcome {
    const subject = subjectOf(context, person);
    return request === "newDay" ? startDay(context, subject) : checkSanity(context, subject, request);
  },
});
