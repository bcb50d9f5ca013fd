import { oddsHelp, oddsLabels, oddsText } from "../../i18n/odds.ts";
import { answer, MIN_TRIALS, trialsWithin } from "../../odds/answer.ts";
import { defineCommand, type Input, type Outcome } from "../command.ts";
import type { Context } from "../context.ts";
import { notationOptions } from "../notation.ts";
import { playerOf } from "../player.ts";
import { refusal } from "../refusal.ts";
import { slashForm, spaced } from "../slash.ts";
import { CHAT_BUDGET, explainingFaults, outcomeOf, readQuery, reportOn } from "./query.ts";

export const odds = defineCommand({
  words: ["odds", "概率", "机率", "几率"],
  section: "dice",
  family: "odds",
  help: oddsHelp,
  joins: true,
  usesCard: true,
  slash: [
    slashForm({
      name: "odds",
      label: oddsLabels.odds,
      options: {
        expr: { type: "text", label: oddsLabels.question, required: true },
        vs: { type: "text", label: oddsLabels.versus },
      },
      toText: ({ expr, vs }): string => spaced(".odds", expr, vs !== undefined && `vs ${vs}`),
    }),
  ],
  parse({ text, folded, tentative }: Input): string | undefined {
    if (tentative && !/^(?:d[\d%]|adv|dis|r[abcp]|check|(?:min|max|if)\()/.test(folded)) return undefined;
    if (text === "") throw refusal(oddsText, (say) => say.needsExpression);
    return text;
  },
  worksOffline: (): boolean => true,
  run(text: string, context: Context): Outcome {
    const query = readQuery(text, notationOptions(context, playerOf(context).card));
    const { question } = query;
    if (question.exactSteps > CHAT_BUDGET && trialsWithin(question, CHAT_BUDGET) < MIN_TRIALS) {
      throw refusal(oddsText, (say) => say.tooCostly);
    }
    const found = explainingFaults(() => answer(question, CHAT_BUDGET, context.random));
    return outcomeOf(reportOn(query, found, context.locale));
  },
});
