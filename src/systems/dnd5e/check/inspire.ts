import { withValue } from "../../../cards/values.ts";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { type Args, ON_A_CARD, readsLuck } from "../command-traits.ts";
import { inspireHelp, inspireLabels, inspireText } from "../messages.ts";
import { requireGame, sheetOf } from "../sheet.ts";
import { planRoll } from "./plan.ts";
import { luckOf, play, saveLuck } from "./play.ts";
import { readRequest } from "./read-request.ts";
import { showPlayed } from "./show.ts";

function run({ text, person }: Args, context: Context): Outcome {
  // `.inspire +1` is meant to give a point, and must not spend one.
  if (text !== "") throw refusal(inspireText.usage);
  const sheet = sheetOf(context, person);
  const { player, card, cardId } = sheet;
  requireMayChange(context, player);
  requireGame(sheet);
  const { failed, streak } = luckOf(sheet);
  if (context.stamp !== undefined && context.stamp !== String(failed?.at)) throw refusal(inspireText.stale);
  const points = card.values.get(D20_KEYS.inspiration) ?? 0;
  if (points < 1) throw refusal(inspireText.noneLeft, { name: player.name });
  if (failed === undefined) throw refusal(inspireText.nothingToReroll);
  if ((failed.cardId ?? cardId) !== cardId) throw refusal(inspireText.otherCard);
  const played = play(planRoll({ ...readRequest(failed.text, "check", sheet), rounds: 1 }, sheet), sheet, streak);
  return {
    reply: showPlayed(played, sheet, [context.voice.say(inspireText.spent, { left: points - 1 })]),
    changes: [
      ...saveCard(context, player, withValue(card, D20_KEYS.inspiration, points - 1)),
      ...saveLuck(sheet, played.streak, undefined),
    ],
    checks: played.checks,
    faces: played.faces,
  };
}

export const inspire = defineCommand({
  ...ON_A_CARD,
  words: ["inspire", "inspiration", "激励"],
  family: "check",
  help: inspireHelp.inspire,
  slash: [
    slashForm({
      name: "inspire",
      label: inspireLabels.inspire,
      options: { player: playerOption },
      toText: ({ player }): string => spaced(".inspire", player),
    }),
  ],
  reads: readsLuck,
  run,
});
