import type { CheckResult } from "../../../core/check.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { healthOf, withHealth } from "../card/bonuses.ts";
import { planRoll } from "../check/plan.ts";
import { luckOf, play, saveLuck } from "../check/play.ts";
import type { Request } from "../check/request.ts";
import { showPlayed } from "../check/show.ts";
import { deathSaveStamp } from "../fight/bearings.ts";
import { fightText } from "../fight/messages.ts";
import { afterDeathSave, conditionOf, type Health } from "../rules/hit-points.ts";
import { requireGame, type Sheet } from "../sheet.ts";
import { healthText } from "./messages.ts";

export function showStanding(health: Health, voice: Voice): string {
  const condition = conditionOf(health);
  if (condition === "conscious") return voice.say(healthText.revived);
  const { successes, failures } = health.saves;
  const tally = voice.say(healthText.tally, { successes, failures });
  return condition === "dying" ? tally : voice.say(healthText.standings[condition], { tally });
}

export function requireHealth(sheet: Sheet): Health {
  requireGame(sheet);
  const health = healthOf(sheet.card);
  if (health === undefined) throw refusal(healthText.noHitPoints);
  return health;
}

export function requireDown(sheet: Sheet): Health {
  const health = requireHealth(sheet);
  if (health.hp > 0) throw refusal(healthText.notDying, { name: sheet.player.name, hp: health.hp });
  return health;
}

export function rollDeathSave(request: Request, sheet: Sheet): CheckResult {
  const { context, player, card } = sheet;
  if (context.actor !== undefined) throw refusal(fightText.noDeathSaves);
  requireMayChange(context, player);
  const before = requireDown(sheet);
  if (context.stamp !== undefined && context.stamp !== deathSaveStamp(sheet.cardId, before))
    throw refusal(fightText.staleDeathSave);
  const condition = conditionOf(before);
  if (condition === "stable" || condition === "dead") throw refusal(healthText[condition], { name: player.name });
  if (request.rounds > 1) throw refusal(healthText.oneAtATime);
  const luck = luckOf(sheet);
  const played = play(planRoll(request, sheet), sheet, luck.streak);
  const health = played.rounds.reduce((now, { face, total }) => afterDeathSave(now, face, total), before);
  return {
    reply: showPlayed(played, sheet, [showStanding(health, context.voice)]),
    changes: [...saveCard(context, player, withHealth(card, health)), ...saveLuck(sheet, played.streak, luck.failed)],
    levels: played.checks,
    faces: played.faces,
  };
}
