import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { type Args, ON_A_CARD } from "../args.ts";
import { withHealth } from "../card/bonuses.ts";
import { afterLongRest, conditionOf } from "../rules/hit-points.ts";
import { sheetOf } from "../sheet.ts";
import { requireHealth } from "./health.ts";
import { healthLabels, healthText, longRestHelp } from "./messages.ts";

function run({ text, person }: Args, asked: Context): Outcome {
  // A name typed here is meant as someone else, and must not rest the caller.
  if (text !== "") throw refusal(healthText, (say) => say.restUsage);
  const sheet = sheetOf(asked, person);
  const { context, player, card, who } = sheet;
  requireMayChange(context, player);
  const before = requireHealth(sheet);
  const { hp, max, temporary, saves } = before;
  if (conditionOf(before) === "dead") throw refusal(healthText, (say) => say.dead(player.name));
  if (max === undefined) throw refusal(healthText, (say) => say.noMaximum);
  const say = healthText[context.locale];
  const lines = [
    say.rested(who, hp, max),
    ...(temporary > 0 ? [say.temporaryEnded(temporary)] : []),
    ...(saves.successes + saves.failures > 0 ? [say.savesCleared] : []),
  ];
  return { reply: lines.join("\n"), changes: saveCard(context, player, withHealth(card, afterLongRest(max))) };
}

export const longRest = defineCommand({
  ...ON_A_CARD,
  words: ["longrest", "lr", "长休"],
  family: "dnd",
  help: longRestHelp,
  slash: [
    slashForm({
      name: "longrest",
      label: healthLabels.longRest,
      options: { player: playerOption },
      toText: ({ player }): string => spaced(".longrest", player),
    }),
  ],
  run,
});
