import { withValue } from "../../../cards/values.ts";
import { defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import { byline, requireMayChange, subjectOf, takeMention } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { clip } from "../../../text/clip.ts";
import { fold, nameKey } from "../../../text/fold.ts";
import { LONGEST_EXCERPT } from "../../percentile/check/cursor.ts";
import { findSkill } from "../../percentile/check/skills.ts";
import { requireCard } from "../../percentile/percentile-card.ts";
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
  /** With none, the rating is only shown. */
  readonly target: number | undefined;
  readonly person: Person | undefined;
}

function parseCredit(input: Input): CreditArgs {
  const { text, person } = takeMention(input);
  if (text === "") return { target: undefined, person };
  const band = BANDS.find((name) => BAND_WORDS[name].includes(nameKey(text)));
  const target = band ? BAND_STARTS[band] : Number(/^\d+$/.exec(fold(text))?.[0]);
  if (target <= HIGHEST_CREDIT) return { target, person };
  throw refusal(creditText, (say) => say.badTarget(clip(text, LONGEST_EXCERPT), Object.values(say.bands)));
}

function runCredit({ target, person }: CreditArgs, context: Context): Outcome {
  const subject = subjectOf(context, person);
  if (target !== undefined) requireMayChange(context, subject);
  const card = requireCard(context, subject);
  if (card.game === "dg" && !card.values.has(CREDIT_RATING)) throw refusal(creditText, (say) => say.agentsHaveNone);
  const before = findSkill(context, card, CREDIT_RATING).value;
  const say = creditText[context.locale];
  const who = byline(context, subject);
  const standing = (rating: number): string => say.standing(say.bands[bandOf(rating)], meansOf(rating));
  if (target === undefined) return { reply: [say.shown(who, before), standing(before), say.usage].join("\n") };
  if (before >= target) return { reply: say.alreadyThere(who, before, target) };
  const { faces, rating, capped } = raiseCredit(context.dice, before, target);
  const change = phraseText[context.locale].noted(say.change(before, rating), [
    say.gain(rating - before),
    ...(capped ? [say.capped(HIGHEST_CREDIT)] : []),
  ]);
  return {
    reply: [say.heading(who, target), `${faces.length}D10 = ${faces.join(" + ")}`, change, standing(rating)].join("\n"),
    changes: saveCard(context, subject, withValue(card, CREDIT_RATING, rating)),
  };
}

export const creditRating = defineCommand({
  words: ["cr"],
  family: "cr",
  section: "coc",
  help: creditHelp,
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
          suggest: { list: ({ locale }: Context): string[] => Object.values(creditText[locale].bands) },
        },
        player: playerOption,
      },
      toText: ({ target, player }): string => spaced(".cr", player, target),
    }),
  ],
  parse: parseCredit,
  run: runCredit,
});
