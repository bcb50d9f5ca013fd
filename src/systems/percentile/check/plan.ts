import { blankCard } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import type { Player } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { percentileCard } from "../percentile-card.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { checkText } from "./messages.ts";
import { type CheckRequest, type CheckText, readCheck } from "./read.ts";
import { HIGHEST_ORDINAL } from "./read-actor.ts";
import { HIGHEST_LIKELY_VALUE } from "./read-number.ts";
import { targetText } from "./target-messages.ts";
import { pendingDice, type Trial, trialOf } from "./trial.ts";

/** A check with everything settled but the dice. */
export interface CheckPlan extends Pick<CheckRequest, "rounds" | "reason" | "doubtful" | "actor"> {
  readonly rule: HouseRule;
  /** Negative for penalty dice. Always 0 under Delta Green, where the trials hold the bonus instead. */
  readonly bonusDice: number;
  /** A combined check has more than one trial. */
  readonly trials: readonly Trial[];
  readonly warnings: readonly string[];
}

export function bonusDiceUnder(rule: HouseRule, bonus: number): number {
  return rule === "DG" ? 0 : bonus;
}

/** A warning, as a list of one or none, of a typed value that may have been meant as part of the reason. */
export function doubtsAbout(trial: Trial, runsOn: boolean, voice: Voice): string[] {
  const { source, name, skill, label, replaced, basis, value } = trial;
  if (source === "typed" && name !== "" && skill === undefined && value === basis.start && value <= HIGHEST_ORDINAL) {
    return [voice.say(checkText.numberedName, { name: label, value })];
  }
  const isLarge = basis.start > HIGHEST_LIKELY_VALUE;
  const doubted = label === "" ? isLarge && runsOn : isLarge || (runsOn && replaced !== undefined);
  return source === "typed" && doubted ? [voice.say(checkText.doubtfulValue, { value: basis.start })] : [];
}

/** Reads a check and finds its targets on the subject's card, rolling nothing. Undefined if the text is not a check. */
export function planCheck(context: Context, subject: Player, text: CheckText): CheckPlan | undefined {
  const own = percentileCard(context, subject);
  const request = readCheck(text, own);
  if (request === undefined) return undefined;
  const { rounds, bonus, entries, doubtful, actor, runsOn = false } = request;
  const rule = ruleInForce(context, subject.card);
  const card = actor === undefined ? own : blankCard("", own.rules);
  const trials = entries.map((entry) => trialOf(context, card, entry, rule, bonus));
  if (trials.filter(pendingDice).length > 1) throw refusal(targetText.diceOnce);
  const warnings = trials.flatMap((trial) => doubtsAbout(trial, runsOn && trial === trials.at(-1), context.voice));
  const reason = context.unread.reason(request.reason);
  return { rounds, reason, doubtful, actor, rule, bonusDice: bonusDiceUnder(rule, bonus), trials, warnings };
}
