import { withValue } from "../../../cards/values.ts";
import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { noted } from "../../../core/messages/punctuation.ts";
import { listText, type Voice } from "../../../core/messages/voice.ts";
import { byline, requireMayChange, subjectOf, takeMention } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { clip } from "../../../text/clip.ts";
import { fold, nameKey } from "../../../text/fold.ts";
import { agentCard, CTHULHU, findSkill, LONGEST_EXCERPT, requireCard } from "../../percentile/index.ts";
import { BAND_STARTS, BANDS, type Band, bandOf, HIGHEST_CREDIT, meansOf, raiseCredit } from "../rules/credit.ts";
import { creditHelp, creditLabels, creditText } from "./messages.ts";

const CREDIT_RATING = "信用评级";

const BAND_WORDS: Readonly<Record<Band, readonly string[]>> = {
  penniless: ["身无分文", "赤贫", "penniless"],
  poor: ["贫穷", "拮据", "poor"],
  average: ["标准", "普通", "average"],
  wealthy: ["小康", "wealthy"],
  rich: ["富裕", "rich"],
  superRich: ["豪富", "富豪", "superrich", "super-rich"],
};

interface CreditArgs {
  /** With no target, the rating is only shown. */
  readonly target: number | undefined;
  readonly person: Person | undefined;
}

function bandNames(voice: Voice): string[] {
  return BANDS.map((band) => voice.say(creditText.bands[band]));
}

function dollars(amount: number): string {
  return `$${amount < 1 && amount > 0 ? amount.toFixed(2) : amount.toLocaleString("en-US")}`;
}

function showStanding(rating: number, voice: Voice): string {
  const { cash, assets, spending } = meansOf(rating);
  const band = voice.say(creditText.bands[bandOf(rating)]);
  return voice.say(creditText.standing, {
    band,
    cash: dollars(cash),
    assets: dollars(assets),
    spending: dollars(spending),
  });
}

function parseCredit(input: Input): CreditArgs {
  const { text, person } = takeMention(input);
  if (text === "") return { target: undefined, person };
  const band = BANDS.find((name) => BAND_WORDS[name].includes(nameKey(text)));
  const target = band ? BAND_STARTS[band] : Number(/^\d+$/.exec(fold(text))?.[0]);
  if (target <= HIGHEST_CREDIT) return { target, person };
  const bands = (voice: Voice): string => bandNames(voice).join(voice.say(listText.comma));
  throw refusal(creditText.badTarget, { text: clip(text, LONGEST_EXCERPT), bands });
}

function runCredit({ target, person }: CreditArgs, context: Context): Outcome {
  const subject = subjectOf(context, person);
  if (target !== undefined) requireMayChange(context, subject);
  const card = requireCard(context, subject);
  if (card.rules === agentCard && !card.values.has(CREDIT_RATING)) throw refusal(creditText.agentsHaveNone);
  const before = findSkill(context, card, CREDIT_RATING).value;
  const who = byline(context, subject);
  const { voice } = context;
  if (target === undefined) {
    const heading = voice.say(creditText.shown, { who, rating: before });
    return { reply: [heading, showStanding(before, voice), voice.say(creditText.usage)].join("\n") };
  }
  if (before >= target) return { reply: voice.say(creditText.alreadyThere, { who, rating: before, target }) };
  const { faces, rating, capped } = raiseCredit(context.dice, before, target);
  const change = noted(voice, voice.say(creditText.change, { before, after: rating }), [
    voice.say(creditText.gain, { gain: rating - before }),
    ...(capped ? [voice.say(creditText.capped, { most: HIGHEST_CREDIT })] : []),
  ]);
  return {
    reply: [
      voice.say(creditText.heading, { who, target }),
      `${faces.length}D10 = ${faces.join(" + ")}`,
      change,
      showStanding(rating, voice),
    ].join("\n"),
    changes: saveCard(context, subject, withValue(card, CREDIT_RATING, rating)),
  };
}

export const creditRating = defineCommand({
  words: ["cr"],
  family: "cr",
  section: CTHULHU,
  help: creditHelp.cr,
  joins: true,
  takesMentions: true,
  usesCard: true,
  slash: [
    slashForm({
      name: "cr",
      label: creditLabels.command,
      options: {
        target: {
          type: "text",
          label: creditLabels.target,
          suggest: { list: ({ voice }: Context): string[] => bandNames(voice) },
        },
        player: playerOption,
      },
      toText: ({ target, player }): string => spaced(".cr", player, target),
    }),
  ],
  parse: parseCredit,
  run: runCredit,
});
