import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { fold } from "../../../text/fold.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { HIT_DICE, type Pool, poolsOf, showPools, withPools } from "../card/pools.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { requireGame, type Sheet, saveSheet, sheetOf } from "../sheet.ts";
import { restHelp, restLabels, restText } from "./rest-messages.ts";

export interface NamedDice {
  readonly count: number | undefined;
  readonly size: number;
}

/** `5d10`, `3d10+2d6` or `d8`. Undefined unless each is a different size of hit die. */
export function readHitDice(folded: string): NamedDice[] | undefined {
  if (!/^\d{0,2}d\d{1,2}(?:[ +,、]{1,3}\d{0,2}d\d{1,2}){0,3}$/.test(folded)) return undefined;
  const dice = [...folded.matchAll(/(\d{0,2})d(\d{1,2})/g)].map(([, count, size]) => ({
    count: count ? Number(count) : undefined,
    size: Number(size),
  }));
  const isSound = dice.every(({ count, size }) => count !== 0 && HIT_DICE.has(size));
  return isSound && new Set(dice.map(({ size }) => size)).size === dice.length ? dice : undefined;
}

/** A die for each level, as a character of one class has. */
export function poolByLevel({ values }: Card, size: number): Pool {
  const max = values.get(D20_KEYS.level) ?? 0;
  if (max === 0) throw refusal(restText.noLevel, { size });
  return { size, left: max, max };
}

/** Dice that the card has already stay as spent as they were, so that gaining a level is no rest. */
function declared(dice: readonly NamedDice[], card: Card): Pool[] {
  const before = poolsOf(card, HIT_DICE);
  return dice.map(({ count, size }) => {
    if (count === undefined && dice.length > 1) throw refusal(restText.hitDiceUsage);
    const max = count ?? poolByLevel(card, size).max;
    const old = before.find((pool) => pool.size === size);
    return { size, left: Math.max(0, max - (old ? old.max - old.left : 0)), max };
  });
}

function edited(text: string, card: Card): Pool[] {
  if (/^(?:clr|clear|清空|清除)$/.test(text)) return [];
  const dice = readHitDice(text);
  if (dice !== undefined) return declared(dice, card);
  const [, by, size] = /^([-+]\d{1,2})(?:d(\d{1,2}))?$/.exec(text) ?? [];
  const pools = poolsOf(card, HIT_DICE);
  const [pool, another] = pools.filter((each) => size === undefined || each.size === Number(size));
  if (by === undefined || pool === undefined || another !== undefined) throw refusal(restText.hitDiceUsage);
  const left = pool.left + Number(by);
  if (left < 0 || left > pool.max) throw refusal(restText.outOfRange, { ...pool });
  return pools.map((each) => (each === pool ? { ...pool, left } : each));
}

/** The hit dice, and a reminder if they were left behind when the level rose. */
export function hitDiceLines(card: Card, { context: { voice } }: Sheet): string[] {
  const shown = showPools(card, HIT_DICE, voice);
  if (shown === undefined) return [voice.say(restText.noHitDice)];
  const total = sumBy(poolsOf(card, HIT_DICE), ({ max }) => max);
  const level = card.values.get(D20_KEYS.level) ?? total;
  return total === level ? [shown] : [shown, voice.say(restText.offLevel, { total, level })];
}

export const hitDice = defineCommand({
  ...ON_A_CARD,
  words: ["hd", "hitdice", "生命骰"],
  family: "dnd",
  help: restHelp.hitDice,
  slash: [
    slashForm({
      name: "rest",
      label: restLabels.rest,
      sub: { name: "dice", label: restLabels.hitDice },
      options: { change: { type: "text", label: restLabels.change }, player: playerOption },
      toText: ({ change, player }): string => spaced(".hd", change, player),
    }),
  ],
  run({ text, person }: Args, context: Context): Outcome {
    const sheet = sheetOf(context, person);
    requireGame(sheet);
    const card = text === "" ? sheet.card : withPools(sheet.card, HIT_DICE, edited(fold(text), sheet.card));
    return {
      reply: `${sheet.who} · ${hitDiceLines(card, sheet).join("\n")}`,
      changes: text === "" ? [] : saveSheet(sheet, card),
    };
  },
});
