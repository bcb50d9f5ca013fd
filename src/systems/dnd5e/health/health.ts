import { refusal } from "../../../core/refusal.ts";
import { healthOf } from "../card/bonuses.ts";
import type { Health } from "../rules/hit-points.ts";
import { requireGame, type Sheet } from "../sheet.ts";
import { healthText } from "./messages.ts";

export function requireHealth(sheet: Sheet): Health {
  requireGame(sheet);
  const health = healthOf(sheet.card);
  if (health === undefined) throw refusal(healthText.noHitPoints);
  return health;
}
