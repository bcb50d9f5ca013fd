import { sumBy } from "es-toolkit/math";
import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { HP, MAX_HP } from "../../cards/vocabulary.ts";
import type { DamagePart, Prompt } from "../../core/combat.ts";
import type { Context } from "../../core/context.ts";
import { noted } from "../../core/messages/punctuation.ts";
import type { Phrase } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { type Combatant, combatOf, hitPointsOf, isOpen, showHealth } from "../tracker/index.ts";
import { concentrationAfter } from "./concentration.ts";
import { harmText } from "./messages/harm.ts";

/** One hit. Armour, resistance and wounds all count each hit by itself. */
export interface Blow {
  readonly parts: readonly DamagePart[];
  readonly critical?: boolean;
  /** How much armour it ignores. */
  readonly piercing?: number;
  /** It kills whatever the hit points are. */
  readonly kills?: boolean;
}

/** A target after a command, with what the channel may be told of it. */
export interface Affected {
  readonly target: Combatant;
  /** What happened to the target, without the target's name. */
  readonly text: string;
  readonly warnings: readonly string[];
  readonly prompts: readonly Prompt[];
}

interface Changed {
  readonly card: Card;
  readonly warnings: readonly Phrase[];
}

function amountOf(parts: readonly DamagePart[]): number {
  const total = sumBy(parts, ({ amount }) => amount);
  return Math.max(0, total);
}

/** Hit points stay between 0 and the maximum, and the game's rules say what follows. `by` is undefined if they are set. */
function withHitPoints(context: Context, target: Combatant, wanted: number, by?: number, critical = false): Changed {
  const { card, player } = target;
  if (card === undefined) throw new Error("Only a card has hit points");
  const before = hitPointsOf(card) ?? wanted;
  const after = Math.max(0, Math.min(wanted, Math.max(before, setOrDerived(card, MAX_HP) ?? wanted)));
  const caused = card.rules.afterChange?.(card, { name: HP, before, after, by, critical });
  const values = new Map(card.values).set(HP, after);
  for (const [name, value] of caused?.values ?? []) {
    if (value === undefined) values.delete(name);
    else values.set(name, value);
  }
  if (player === undefined && combatOf(context, card).nonPlayersOnlyFall)
    return { card: { ...card, values }, warnings: [] };
  return { card: { ...card, ...caused?.state, values }, warnings: caused?.warnings ?? [] };
}

function summary(context: Context, before: Combatant, after: Combatant, what: string): string {
  const [health = ""] = showHealth(context, after.card, isOpen(context, before), hitPointsOf(before.card));
  return what === "" ? health : context.voice.say(harmText.summary, { what, health });
}

function said({ voice }: Context, phrases: readonly Phrase[]): string[] {
  return [...new Set(phrases.map((each) => each(voice)))];
}

export function unaffected(target: Combatant, text: string): Affected {
  return { target, text, warnings: [], prompts: [] };
}

interface Taken {
  readonly amount: number;
  readonly absorbed: number;
  readonly notes: readonly Phrase[];
}

function takenOf(context: Context, card: Card, { conditions }: Combatant, { parts, piercing = 0 }: Blow): Taken {
  const { resist, defence = "", defenceAbsorbs } = combatOf(context, card);
  const names = conditions.map(({ name }) => name);
  const { amount, notes } = resist?.(card, parts, names) ?? { amount: amountOf(parts), notes: [] };
  const armour = defenceAbsorbs ? Math.max(0, (card.values.get(defence) ?? 0) - piercing) : 0;
  return { amount: Math.max(0, amount - armour), absorbed: Math.min(amount, armour), notes };
}

function showDamage(context: Context, target: Combatant, taken: readonly Taken[]): string {
  const { voice } = context;
  const damage = sumBy(taken, ({ amount }) => amount);
  const absorbed = sumBy(taken, (each) => each.absorbed);
  // The roll is in the open, so what came through would give the armour away.
  if (absorbed > 0 && !isOpen(context, target))
    return voice.say(damage > 0 ? harmText.partlyStopped : harmText.stopped);
  const notes = said(
    context,
    taken.flatMap((each) => each.notes),
  );
  const armour = absorbed > 0 ? [voice.say(harmText.absorbed, { points: absorbed })] : [];
  return noted(voice, voice.say(harmText.damage, { damage }), [...armour, ...notes]);
}

export function harm(context: Context, target: Combatant, blows: readonly Blow[]): Affected {
  const { voice } = context;
  const { card } = target;
  if (card === undefined || hitPointsOf(card) === undefined) return unaffected(target, voice.say(harmText.noHitPoints));
  const taken = blows.map((blow) => takenOf(context, card, target, blow));
  const kills = blows.some((blow) => blow.kills);
  const warnings: Phrase[] = [];
  let now = target;
  for (const [index, { amount }] of taken.entries()) {
    const hp = hitPointsOf(now.card) ?? 0;
    const loss = kills ? hp : amount;
    if (loss === 0) continue;
    const changed = withHitPoints(context, now, hp - loss, -loss, blows[index]?.critical);
    now = { ...now, card: changed.card };
    warnings.push(...changed.warnings);
  }
  const kept = concentrationAfter(
    context,
    now,
    taken.map(({ amount }) => amount),
  );
  return {
    target: kept.target,
    text: summary(context, target, now, kills ? voice.say(harmText.killed) : showDamage(context, target, taken)),
    warnings: [...said(context, warnings), ...kept.lines],
    prompts: kept.prompts,
  };
}

/** The amount is told as it was rolled, since what the maximum cut off would give the hit points away. */
export function heal(context: Context, target: Combatant, amount: number): Affected {
  const { card, warnings } = withHitPoints(context, target, (hitPointsOf(target.card) ?? 0) + amount, amount);
  const healed = { ...target, card };
  const text = summary(context, target, healed, context.voice.say(harmText.healed, { amount }));
  return { target: healed, text, warnings: said(context, warnings), prompts: [] };
}

/** They never add up, so a gift smaller than what is held changes nothing, unless it `replaces`. */
export function giveTemporary(context: Context, target: Combatant, amount: number, replaces: boolean): Affected {
  const { card } = target;
  const { temporaryHp } = combatOf(context, card);
  if (card === undefined || temporaryHp === undefined) throw refusal(harmText.noTemporary);
  const held = card.values.get(temporaryHp) ?? 0;
  const points = replaces ? amount : Math.max(held, amount);
  const values = new Map(card.values).set(temporaryHp, points);
  if (points === 0) values.delete(temporaryHp);
  const keeps = points > amount && isOpen(context, target);
  const text = context.voice.say(keeps ? harmText.keepsTemporary : harmText.temporary, {
    points: keeps ? held : amount,
  });
  return unaffected({ ...target, card: { ...card, values } }, text);
}

export function setHitPoints(context: Context, target: Combatant, hp: number): Affected {
  const { card, warnings } = withHitPoints(context, target, hp);
  const kept = concentrationAfter(context, { ...target, card }, []);
  const text = summary(context, target, kept.target, "");
  return { target: kept.target, text, warnings: [...said(context, warnings), ...kept.lines], prompts: [] };
}
