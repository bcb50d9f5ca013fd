import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { definePartyCommand, forSeveral } from "../../../core/party/index.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { withHealth } from "../card/bonuses.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { slotText } from "../resources/messages.ts";
import { restoredSlots, withSlots } from "../resources/slots.ts";
import { afterLongRest, conditionOf } from "../rules/hit-points.ts";
import { sheetOf } from "../sheet.ts";
import { requireHealth } from "./health.ts";
import { healthHelp, healthLabels, healthText } from "./messages.ts";

function run({ text, person }: Args, context: Context): Outcome {
  // A name typed here is meant as someone else, and must not rest the caller.
  if (text !== "") throw refusal(healthText.restUsage);
  const sheet = sheetOf(context, person);
  const { player, card, who } = sheet;
  requireMayChange(context, player);
  const before = requireHealth(sheet);
  const { hp, max, temporary, saves } = before;
  if (conditionOf(before) === "dead") throw refusal(healthText.dead, { name: player.name });
  if (max === undefined) throw refusal(healthText.noMaximum);
  const { voice } = context;
  const slots = restoredSlots(card);
  const lines = [
    hp === max ? voice.say(healthText.restedUnhurt, { who, max }) : voice.say(healthText.rested, { who, hp, max }),
    ...(temporary > 0 ? [voice.say(healthText.temporaryEnded, { points: temporary })] : []),
    ...(saves.successes + saves.failures > 0 ? [voice.say(healthText.savesCleared)] : []),
    ...(slots.length > 0 ? [voice.say(slotText.restored)] : []),
  ];
  const rested = withHealth(slots.length > 0 ? withSlots(card, slots) : card, afterLongRest(max));
  return { reply: lines.join("\n"), changes: saveCard(context, player, rested) };
}

export const longRest = definePartyCommand<Args>({
  ...ON_A_CARD,
  words: ["longrest", "lr", "长休"],
  family: "dnd",
  help: healthHelp.longRest,
  slash: [
    slashForm({
      name: "longrest",
      label: healthLabels.longRest,
      options: { player: playerOption },
      toText: ({ player }): string => spaced(".longrest", player),
    }),
  ].map(forSeveral),
  run,
});
