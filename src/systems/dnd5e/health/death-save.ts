import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { fold } from "../../../text/fold.ts";
import { type Args, ON_A_CARD, readsLuck } from "../args.ts";
import { withHealth } from "../card/bonuses.ts";
import { planRoll } from "../check/plan.ts";
import { luckOf, play, saveLuck } from "../check/play.ts";
import { readRequest } from "../check/read-request.ts";
import type { Request } from "../check/request.ts";
import { showPlayed } from "../check/show.ts";
import { bonusOption, edgeOption, spellBonus } from "../check/slash.ts";
import {
  afterDeathSave,
  conditionOf,
  DECIDING_SAVES,
  type DeathSaves,
  type Health,
  NO_SAVES,
} from "../rules/hit-points.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import { requireHealth } from "./health.ts";
import { healthHelp, healthLabels, healthText, tallyChoices } from "./messages.ts";

const SHOW = /^(?:stats?|status|show|查看|状态)$/;
const RESET = /^(?:reset|clr|clear|重置|清空|清除)$/;
const ADJUST = /^(?:(s|success(?:es)?|成功)|f|fail(?:ures?)?|失败) *(?:([-+]) *(\d+))?$/;

function standing(health: Health, voice: Voice): string {
  const condition = conditionOf(health);
  if (condition === "conscious") return voice.say(healthText.revived);
  const { successes, failures } = health.saves;
  const tally = voice.say(healthText.tally, { successes, failures });
  return condition === "dying" ? tally : voice.say(healthText.standings[condition], { tally });
}

function requireDown(sheet: Sheet): Health {
  const health = requireHealth(sheet);
  if (health.hp > 0) throw refusal(healthText.notDying, { name: sheet.player.name, hp: health.hp });
  return health;
}

export function rollDeathSave(request: Request, sheet: Sheet): Outcome {
  const { context, player, card } = sheet;
  requireMayChange(context, player);
  const before = requireDown(sheet);
  const condition = conditionOf(before);
  if (condition === "stable" || condition === "dead") throw refusal(healthText[condition], { name: player.name });
  if (request.rounds > 1) throw refusal(healthText.oneAtATime);
  const luck = luckOf(sheet);
  const played = play(planRoll(request, sheet), sheet, luck.streak);
  const health = played.rounds.reduce((now, { face, total }) => afterDeathSave(now, face, total), before);
  return {
    reply: showPlayed(played, sheet, [standing(health, context.voice)]),
    changes: [...saveCard(context, player, withHealth(card, health)), ...saveLuck(sheet, played.streak, luck.failed)],
    checks: played.checks,
    faces: played.faces,
  };
}

/** How the text changes the tally by hand, if that is what it asks. */
function readAdjustment(folded: string): ((saves: DeathSaves) => DeathSaves) | undefined {
  if (RESET.test(folded)) return (): DeathSaves => NO_SAVES;
  const found = ADJUST.exec(folded);
  if (found === null) return undefined;
  const [, success, sign = "+", digits = "1"] = found;
  const side = success === undefined ? "failures" : "successes";
  return (saves: DeathSaves): DeathSaves => ({
    ...saves,
    [side]: Math.max(0, Math.min(DECIDING_SAVES, saves[side] + Number(sign + digits))),
  });
}

function run({ text, person }: Args, asked: Context): Outcome {
  const sheet = sheetOf(asked, person);
  const { context, player, card, who } = sheet;
  const folded = fold(text);
  if (SHOW.test(folded))
    return {
      reply: context.voice.say(healthText.status, { who, standing: standing(requireDown(sheet), context.voice) }),
    };
  const adjust = readAdjustment(folded);
  if (adjust === undefined) {
    // A correction that was mistyped must not pass for a roll with a bonus.
    if (/^(?:s|f|success|fail|成功|失败) *[-+:=\d]/.test(folded)) throw refusal(healthText.adjustUsage);
    return rollDeathSave(readRequest(text, "death", card), sheet);
  }
  requireMayChange(context, player);
  const before = requireDown(sheet);
  const health = { ...before, saves: adjust(before.saves) };
  return {
    reply: context.voice.say(healthText.status, { who, standing: standing(health, context.voice) }),
    changes: saveCard(context, player, withHealth(card, health)),
  };
}

export const deathSave = defineCommand({
  ...ON_A_CARD,
  words: ["ds", "deathsave", "死亡豁免"],
  family: "dnd",
  help: healthHelp.deathSave,
  slash: [
    slashForm({
      name: "ds",
      label: healthLabels.deathSave,
      options: {
        bonus: bonusOption,
        roll: edgeOption,
        tally: { type: "choice", label: healthLabels.tally, choices: tallyChoices },
        player: playerOption,
      },
      toText: ({ bonus, roll, tally, player }): string =>
        spaced(".ds", player, tally ?? spaced(roll, spellBonus(bonus))),
    }),
  ],
  reads: readsLuck,
  run,
});
