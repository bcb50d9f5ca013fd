import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { HP, MAX_HP } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import { choiceSetting } from "../../core/settings/setting.ts";
import { showValue } from "../sheet/index.ts";
import { type Combatant, combatOf } from "./combatant.ts";
import { statusText } from "./messages/status.ts";
import { type Order, turnsLeft } from "./order.ts";

export const numbersSetting = choiceSetting({
  key: "npc.hp",
  meaning: statusText.setting,
  choices: ["hide", "show"],
  initial: "hide",
});

/** Whether the channel may be told their hit points and defence. */
export function isOpen({ settings }: Context, { player }: Combatant): boolean {
  return player !== undefined || settings.get(numbersSetting) === "show";
}

export function hitPointsOf(card: Card | undefined): number | undefined {
  return card && setOrDerived(card, HP);
}

function bandOf(hp: number, max: number): keyof typeof statusText.bands {
  if (hp <= 0) return "down";
  if (hp >= max) return "unhurt";
  return hp * 2 <= max ? "bloodied" : "hurt";
}

/** Their hit points as the channel may know them: `HP 40 → 19/40`, or a word. `before` is what they were. */
export function showHealth({ voice }: Context, card: Card | undefined, open: boolean, before?: number): string[] {
  const hp = hitPointsOf(card);
  if (card === undefined || hp === undefined) return [];
  const max = setOrDerived(card, MAX_HP);
  if (!open) return [voice.say(statusText.bands[bandOf(hp, max ?? hp)])];
  const change = before === undefined || before === hp ? "" : `${before} → `;
  return [voice.say(statusText.hitPoints, { points: `${change}${hp}${max === undefined ? "" : `/${max}`}` })];
}

export function conditionName(context: Context, card: Card | undefined, name: string): string {
  return combatOf(context, card).conditions?.name(name, context.voice) ?? name;
}

export function showConditions(context: Context, order: Order, combatant: Combatant): string[] {
  const { voice } = context;
  const { entry, card, conditions, concentration } = combatant;
  return [
    ...conditions.map((condition) => {
      const name = conditionName(context, card, condition.name);
      const turns = entry && turnsLeft(order, entry, condition);
      return turns === undefined ? name : voice.say(statusText.forTurns, { name, turns });
    }),
    ...(concentration === undefined ? [] : [voice.say(statusText.concentrating, { spell: concentration.spell })]),
    ...(concentration?.owed ?? []).map(({ dc }) => voice.say(statusText.saveOwed, { dc })),
  ];
}

/** All that the order says of them. With `open`, which is for the keeper's eyes alone, nothing is hidden. */
export function showStatus(
  context: Context,
  order: Order,
  combatant: Combatant,
  open = isOpen(context, combatant),
): string[] {
  const { card, player } = combatant;
  const { defence, states, nonPlayersOnlyFall } = combatOf(context, card);
  const showsDefence = open && player === undefined && defence !== undefined && card?.values.has(defence);
  const showsStates = player !== undefined || !nonPlayersOnlyFall;
  return [
    ...showHealth(context, card, open),
    ...(card && showsDefence ? [showValue(card, defence, context.voice) ?? ""] : []),
    ...((card && showsStates && states?.(card, context.voice)) || []),
    ...showConditions(context, order, combatant),
  ];
}
