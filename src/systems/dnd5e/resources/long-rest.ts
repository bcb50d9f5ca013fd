import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { definePartyCommand, forSeveral } from "../../../core/party/index.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { healthOf, withHealth } from "../card/bonuses.ts";
import { showBuffs } from "../card/buffs.ts";
import { HIT_DICE, type Pool, poolsOf, refilled, SLOTS, withPools } from "../card/pools.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { requireHealth } from "../health/health.ts";
import { healthHelp, healthLabels, healthText } from "../health/messages.ts";
import { afterLongRest, conditionOf } from "../rules/hit-points.ts";
import { type Edition, hitDiceRegained } from "../rules/rest.ts";
import { restSetting } from "../settings.ts";
import { type Sheet, saveSheet, sheetOf } from "../sheet.ts";
import { hitDiceLines } from "./hit-dice.ts";
import { slotText } from "./messages.ts";
import { restText } from "./rest-messages.ts";

function restedHealth(sheet: Sheet): { card: Card; lines: string[] } {
  const { player, card, who } = sheet;
  const { voice } = sheet.context;
  const hasPools = [SLOTS, HIT_DICE].some((kind) => poolsOf(card, kind).length > 0);
  // A player who keeps hit points on paper can still get their slots back.
  if (hasPools && healthOf(card) === undefined) return { card, lines: [voice.say(restText.longRest, { who })] };
  const before = requireHealth(sheet);
  const { hp, max, temporary, saves } = before;
  if (conditionOf(before) === "dead") throw refusal(healthText.dead, { name: player.name });
  if (max === undefined) throw refusal(healthText.noMaximum);
  const lines = [
    hp === max ? voice.say(healthText.restedUnhurt, { who, max }) : voice.say(healthText.rested, { who, hp, max }),
    ...(temporary > 0 ? [voice.say(healthText.temporaryEnded, { points: temporary })] : []),
    ...(saves.successes + saves.failures > 0 ? [voice.say(healthText.savesCleared)] : []),
  ];
  return { card: withHealth(card, afterLongRest(max)), lines };
}

/** Where not all come back, the largest do. */
function regained(pools: readonly Pool[], edition: Edition): Pool[] {
  let owed = hitDiceRegained(
    sumBy(pools, ({ max }) => max),
    edition,
  );
  return pools.map((pool) => {
    const count = Math.min(owed, pool.max - pool.left);
    owed -= count;
    return { ...pool, left: pool.left + count };
  });
}

function run({ text, person }: Args, context: Context): Outcome {
  // A name typed here is meant as someone else, and must not rest the caller.
  if (text !== "") throw refusal(healthText.restUsage);
  const sheet = sheetOf(context, person);
  requireMayChange(context, sheet.player);
  const { voice, settings } = context;
  const { card, lines } = restedHealth(sheet);
  const slots = refilled(poolsOf(card, SLOTS));
  const hitDice = regained(poolsOf(card, HIT_DICE), settings.get(restSetting));
  const rested = withPools(withPools(card, SLOTS, slots), HIT_DICE, hitDice);
  const buffs = showBuffs(card, voice);
  const more = [
    ...(slots.length > 0 ? [voice.say(slotText.restored)] : []),
    ...(hitDice.length > 0 ? hitDiceLines(rested, sheet) : []),
    ...(buffs === undefined ? [] : [voice.say(restText.buffsStay, { buffs })]),
  ];
  return { reply: [...lines, ...more].join("\n"), changes: saveSheet(sheet, rested) };
}

export const longRest = definePartyCommand<Args>({
  ...ON_A_CARD,
  words: ["longrest", "lr", "dlongrest", "长休"],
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
