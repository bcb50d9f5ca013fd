import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { definePartyCommand, forSeveral } from "../../../core/party/index.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { fold } from "../../../text/fold.ts";
import { abilityPart, buffsIn, healthOf, withHealth } from "../card/bonuses.ts";
import { showBuffs } from "../card/buffs.ts";
import { HIT_DICE, type Pool, pactOf, poolsOf, SLOTS, withPools } from "../card/pools.ts";
import { assumptions, showParts } from "../check/working.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { requireHealth } from "../health/health.ts";
import { healthText } from "../health/messages.ts";
import { conditionOf, type Health, heal } from "../rules/hit-points.ts";
import { healedByHitDie } from "../rules/rest.ts";
import { restSetting } from "../settings.ts";
import { requireGame, type Sheet, saveSheet, sheetOf } from "../sheet.ts";
import { hitDiceLines, poolByLevel, readHitDice } from "./hit-dice.ts";
import { slotText } from "./messages.ts";
import { restHelp, restLabels, restText } from "./rest-messages.ts";

/** A pool, and how many of its dice are to be rolled. */
type Spending = Pool & { readonly count: number };

function largestFirst(pools: readonly Pool[], wanted: number): Spending[] {
  if (pools.length === 0) throw refusal(restText.noHitDice);
  const left = sumBy(pools, (pool) => pool.left);
  if (wanted > left) throw refusal(restText.tooFew, { left });
  let owed = wanted;
  return pools.map((pool) => {
    const count = Math.min(owed, pool.left);
    owed -= count;
    return { ...pool, count };
  });
}

/** `2d10` also tells a card that has no hit dice yet what size they are. */
function spendingOf(folded: string, card: Card): Spending[] {
  const held = poolsOf(card, HIT_DICE);
  const [, wanted] = /^(\d{1,2}) ?[个颗]?$/.exec(folded) ?? [];
  if (wanted !== undefined) return largestFirst(held, Number(wanted));
  const dice = readHitDice(folded);
  if (dice === undefined) throw refusal(restText.shortRestUsage);
  const pools = held.length === 0 && dice.length === 1 ? dice.map(({ size }) => poolByLevel(card, size)) : held;
  for (const { count = 1, size } of dice) {
    const { left = 0, max = 0 } = pools.find((pool) => pool.size === size) ?? {};
    if (count > left) throw refusal(restText.outOfRange, { size, left, max });
  }
  return pools.map((pool) => {
    const named = dice.find(({ size }) => size === pool.size);
    return { ...pool, count: named === undefined ? 0 : (named.count ?? 1) };
  });
}

function requireFitToRest({ card, player: { name } }: Sheet): void {
  const health = healthOf(card);
  const condition = health && conditionOf(health);
  if (condition === "dead") throw refusal(healthText.dead, { name });
  if (condition === "dying") throw refusal(restText.dying, { name });
}

function requireHurt(sheet: Sheet): Health {
  const health = requireHealth(sheet);
  const { name } = sheet.player;
  requireFitToRest(sheet);
  if (health.max === undefined) throw refusal(healthText.noMaximum);
  if (health.hp >= health.max) throw refusal(restText.unhurt, { name });
  return health;
}

/** The card with a warlock's slots back, and a line if any had been spent. */
function withPactRestored({ card, context }: Sheet): { readonly card: Card; readonly lines: readonly string[] } {
  const pact = pactOf(card);
  const slots = poolsOf(card, SLOTS);
  const spent = slots.find(({ size, left, max }) => size === pact?.level && left < max);
  if (pact === undefined || spent === undefined) return { card, lines: [] };
  const { left: before, max } = spent;
  const left = Math.min(max, before + pact.count);
  const after = slots.map((pool) => (pool === spent ? { ...pool, left } : pool));
  return {
    card: withPools(card, SLOTS, after),
    lines: [context.voice.say(slotText.spent, { level: pact.level, before, left, max })],
  };
}

function spend(sheet: Sheet, spending: readonly Spending[]): Outcome {
  const { context, card, who, player } = sheet;
  const { voice, dice, settings } = context;
  requireMayChange(context, player);
  const before = requireHurt(sheet);
  const constitution = abilityPart(card, "体质");
  const rolls = spending.flatMap(({ size, count }) =>
    dice.rollMany(count, size).map((face) => ({
      working: `d${size}[${face}]${showParts([constitution], voice)} = ${face + constitution.value}`,
      sum: face + constitution.value,
      healed: healedByHitDie(face, constitution.value, settings.get(restSetting)),
    })),
  );
  const healed = sumBy(rolls, (roll) => roll.healed);
  const after = heal(before, healed);
  const pools = spending.map(({ size, left, max, count }) => ({ size, left: left - count, max }));
  const pact = withPactRestored(sheet);
  const rested = withHealth(withPools(pact.card, HIT_DICE, pools), after);
  const lines = [
    voice.say(restText.shortRest, { who }),
    ...rolls.map((roll) => (roll.sum === roll.healed ? roll.working : voice.say(restText.raised, roll))),
    voice.say(restText.healed, { before: before.hp, after: after.hp, max: before.max ?? 0, healed }),
    ...hitDiceLines(rested, sheet),
    ...pact.lines,
    showBuffs(card, voice, buffsIn([constitution])),
    ...assumptions([constitution], false, voice),
  ];
  return { reply: lines.filter((line) => line !== undefined).join("\n"), changes: saveSheet(sheet, rested) };
}

function run({ text, person }: Args, context: Context): Outcome {
  const sheet = sheetOf(context, person);
  requireGame(sheet);
  if (!/^0?$/.test(fold(text))) return spend(sheet, spendingOf(fold(text), sheet.card));
  const { voice } = context;
  const pact = withPactRestored(sheet);
  const reply = [
    voice.say(restText.shortRest, { who: sheet.who }),
    ...pact.lines,
    ...hitDiceLines(sheet.card, sheet),
    ...(poolsOf(sheet.card, HIT_DICE).length > 0 ? [voice.say(restText.noneSpent)] : []),
  ].join("\n");
  if (pact.lines.length === 0) return { reply };
  requireFitToRest(sheet);
  return { reply, changes: saveSheet(sheet, pact.card) };
}

export const shortRest = definePartyCommand<Args>({
  ...ON_A_CARD,
  words: ["shortrest", "短休"],
  family: "dnd",
  help: restHelp.shortRest,
  slash: [
    slashForm({
      name: "rest",
      label: restLabels.rest,
      sub: { name: "short", label: restLabels.shortRest },
      options: { dice: { type: "text", label: restLabels.dice }, player: playerOption },
      toText: ({ dice, player }): string => spaced(".shortrest", dice, player),
    }),
  ].map(forSeveral),
  run,
});
