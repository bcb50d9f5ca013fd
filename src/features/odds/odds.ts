import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf, requireSeated, takeMention } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { DiceError } from "../../dice/error.ts";
import { type ParseOptions, parse } from "../../dice/parse.ts";
import { answer, MIN_TRIALS, trialsWithin } from "../../odds/answer.ts";
import { exactOdds } from "../../odds/question.ts";
import { checkOdds, checksByWord, findChecks, findLoneSkill } from "./checks.ts";
import { oddsHelp, oddsLabels, oddsText } from "./messages.ts";
import { CHAT_BUDGET, explainingFaults, outcomeOf, type Query, queryOf, readQuery, reportOn } from "./query.ts";
import { asksForChance } from "./report.ts";

interface Asked {
  readonly text: string;
  readonly person: Person | undefined;
  /** Letters run on from the word and are not notation, so the message is ours only if they name a check. */
  readonly mustNameCheck: boolean;
}

/** The notation that may run on from the word. */
const JOINED_NOTATION = /^(?:d[\d%]|adv|dis|(?:min|max|if|floor|ceil|round|abs)\()/;

export const odds = defineCommand({
  words: ["odds", "概率", "机率", "几率"],
  section: DICE,
  family: "odds",
  help: oddsHelp.odds,
  joins: true,
  takesMentions: true,
  usesCard: true,
  ownDice: true,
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
  parse(input: Input): Asked {
    const { text, person } = takeMention(input);
    if (text === "") throw refusal(oddsText.needsExpression);
    return { text, person, mustNameCheck: input.tentative && !JOINED_NOTATION.test(input.folded) };
  },
  heavy: (): boolean => true,
  worksOffline: ({ person }: Asked): boolean => person === undefined,
  run({ text, person, mustNameCheck }: Asked, context: Context): Outcome | undefined {
    if (mustNameCheck && checksByWord(text, context).length === 0) return undefined;
    const options = notationOptions(context, playerOf(context, person).card);
    const named = findChecks(text, options, context);
    const checks = named.length > 0 ? named : findLoneSkill(text, options, context);
    const lines = checkOdds(checks, person, context);
    if (lines !== undefined) return { reply: lines.join("\n") };
    if (person === undefined) return expressionOdds(text, options, context);
    // A name that is not understood may be on a card that the player has yet to bring here.
    if (checks.length > 0) requireSeated(context, playerOf(context, person));
    // Only a check says whose card it read.
    throw refusal(oddsText.mentionNeedsCheck);
  },
});

function expressionOdds(text: string, options: ParseOptions, { voice, random }: Context): Outcome {
  const query = readQuery(text, options);
  const { question } = query;
  if (question.exactSteps > CHAT_BUDGET && trialsWithin(question, CHAT_BUDGET) < MIN_TRIALS) {
    throw refusal(oddsText.tooCostly);
  }
  const report = reportOn(
    query,
    explainingFaults(() => answer(question, CHAT_BUDGET, random)),
    voice,
  );
  return outcomeOf(query, { ...report, notes: [...report.notes, ...meantLines(query, options, voice)] }, voice);
}

/** Whoever asks the odds of `2d6>=7` wants those of `(2d6)>=7`, so they follow the hint if they are cheap. */
function meantLines({ left, right, question }: Query, options: ParseOptions, voice: Voice): string[] {
  if (right !== undefined || left.hint?.kind !== "countsDice" || question.exactSteps > CHAT_BUDGET / 4) return [];
  try {
    const meant = queryOf({ notation: parse(left.hint.suggestion, options) });
    if (meant.question.exactSteps > CHAT_BUDGET / 2 || !asksForChance(meant.left)) return [];
    return [...reportOn(meant, exactOdds(meant.question), voice).summary];
  } catch (error) {
    if (error instanceof DiceError) return [];
    throw error;
  }
}
