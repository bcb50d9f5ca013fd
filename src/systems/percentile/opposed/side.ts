import { blankCard } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { type Player, requireSeated } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { bonusDiceUnder, type Trial, trialOf } from "../check/plan.ts";
import { cardRulesUnder, percentileCard, withNameInRefusal } from "../percentile-card.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { opposedText } from "./messages.ts";
import type { SideRequest } from "./read.ts";

export interface Side {
  /** Undefined for an opponent who is only a number. */
  readonly player: Player | undefined;
  readonly name: string;
  readonly trial: Trial;
  readonly bonusDice: number;
}

export function sideOf(
  context: Context,
  player: Player | undefined,
  { entry, bonus }: SideRequest,
  rule: HouseRule,
): Side {
  if (entry.number === undefined) {
    if (player === undefined) throw refusal(opposedText.needsTwo);
    requireSeated(context, player);
  }
  const card = player ? percentileCard(context, player) : blankCard("", cardRulesUnder(rule));
  const name = player?.name ?? context.voice.say(opposedText.opponent);
  const trial = withNameInRefusal(name, () => trialOf(context, card, entry, rule, bonus));
  return { player, name, trial, bonusDice: bonusDiceUnder(rule, bonus) };
}
