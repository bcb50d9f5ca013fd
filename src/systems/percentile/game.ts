import type { Card } from "../../cards/card.ts";
import type { GameSystem, InitiativeBonus } from "../../core/game-system.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { percentileCheck } from "./check/check.ts";
import { percentileFight } from "./combat/rules.ts";
import { ruleInForce } from "./house-rule/setting.ts";
import { percentileText } from "./messages.ts";
import { isAgentStat, SEAT } from "./percentile-card.ts";

const DEX = "敏捷";

/** An agent's DEX is on a d20 game's scale. An investigator's is a percentage, and read as a score it would give +30. */
function initiative(card: Card, who: string): InitiativeBonus {
  const dex = card.values.get(DEX);
  if (dex === undefined) return { modifier: undefined, note: phrase(percentileText.noDex, { name: who }) };
  const modifier = isAgentStat(card, DEX, dex, "DG") ? Math.floor(dex / 2) - 5 : undefined;
  return { modifier, note: phrase(percentileText.orderIsByDex) };
}

function effects(settings: Settings): Phrase {
  return phrase(percentileText.effects, { die: settings.die, rule: ruleInForce({ settings }, undefined) });
}

/** What every percentile game has in common. */
export const percentileGame: Pick<
  GameSystem,
  "defaultDie" | "seat" | "check" | "combat" | "claimsCheckWords" | "effects" | "initiative"
> = {
  defaultDie: 100,
  seat: SEAT,
  check: percentileCheck,
  combat: percentileFight,
  claimsCheckWords: true,
  effects,
  initiative,
};
