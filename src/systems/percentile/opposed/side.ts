import { blankCard, type Card } from "../../../cards/card.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import { type Player, requireSeated } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Combatant } from "../../../features/tracker/index.ts";
import { fold } from "../../../text/fold.ts";
import { bonusDiceUnder } from "../check/plan.ts";
import { type Trial, trialOf } from "../check/trial.ts";
import { cardRulesUnder, percentileCard, withNameInRefusal } from "../percentile-card.ts";
import { DODGE, FIGHTING_SKILLS } from "../rules/combat.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import type { Melee } from "../rules/opposed.ts";
import { opposedText } from "./messages.ts";
import type { SideRequest } from "./read.ts";

/** What a skill means in melee. A name of the table's own, such as a monster's bite, is `unlisted`. */
type Stance = "fighting" | "dodge" | "unlisted" | "other";

export interface Side {
  /** Undefined for a side that is only a number. */
  readonly player: Player | undefined;
  readonly name: string;
  readonly trial: Trial;
  readonly bonusDice: number;
  /** Undefined if no skill is named. */
  readonly stance: Stance | undefined;
}

export function stanceOf({ rules }: Card, name: string): Stance {
  const term = findTerm(rules, name)?.name;
  if (term === DODGE) return "dodge";
  if (term !== undefined) return FIGHTING_SKILLS.includes(term) ? "fighting" : "other";
  if (/^(?:射击|firearms)/.test(fold(name))) return "other";
  return /^(?:格斗|近战|反击|fight)/.test(fold(name)) ? "fighting" : "unlisted";
}

export function readsCard({ formula, number }: SideRequest["entry"]): boolean {
  return formula?.some((part) => typeof part !== "string") ?? number === undefined;
}

/** A side is a player's, a non-player's in the turn order, or with neither only a number. */
export function sideOf(
  context: Context,
  given: Player | undefined,
  request: SideRequest,
  rule: HouseRule,
  nonPlayer?: Combatant,
): Side {
  const { entry, bonus, actor } = request;
  const player = actor === undefined ? given : undefined;
  if (readsCard(entry) && nonPlayer === undefined) {
    if (player === undefined) throw refusal(opposedText.needsTwo);
    requireSeated(context, player);
  }
  const card = player ? percentileCard(context, player) : (nonPlayer?.card ?? blankCard("", cardRulesUnder(rule)));
  const name = player?.name ?? nonPlayer?.name ?? actor ?? context.voice.say(opposedText.opponent);
  const rolling = nonPlayer ? { ...context, actor: { name, card, conditions: [] } } : context;
  const trial = withNameInRefusal(name, () => trialOf(rolling, card, entry, rule, bonus));
  const stance = entry.name === undefined ? undefined : stanceOf(card, entry.name);
  return { player, name, trial, bonusDice: bonusDiceUnder(rule, bonus), stance };
}

/** The first side attacks, unless it is the one that dodges. Delta Green settles melee as it does any contest. */
export function meleeBetween(first: Side, second: Side, rule: HouseRule): Melee | undefined {
  if (rule === "DG") return undefined;
  const strikes = ({ stance }: Side): boolean => stance === "fighting" || stance === "unlisted";
  if (second.stance === "dodge" && strikes(first)) return { attacker: 0, defence: "dodge" };
  if (first.stance === "dodge" && strikes(second)) return { attacker: 1, defence: "dodge" };
  const trade = strikes(first) && strikes(second) && [first.stance, second.stance].includes("fighting");
  return trade ? { attacker: 0, defence: "fightBack" } : undefined;
}
