import { healthOf } from "../../cards/d20-sheet.ts";
import { healthText } from "../../i18n/d20-health.ts";
import type { Health } from "../../rules/d20/hit-points.ts";
import { refusal } from "../refusal.ts";
import { requireGame, type Sheet } from "./sheet.ts";

export function requireHealth(sheet: Sheet): Health {
  requireGame(sheet);
  const health = healthOf(sheet.card);
  if (health === undefined) throw refusal(healthText, (say) => say.noHitPoints);
  return health;
}
