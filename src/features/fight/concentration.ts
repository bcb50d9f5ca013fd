import type { Card } from "../../cards/card.ts";
import type { Aftermath, Prompt } from "../../core/combat.ts";
import type { Context } from "../../core/context.ts";
import type { Player } from "../../core/player.ts";
import { runsTheGame } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { spaced } from "../../core/slash.ts";
import {
  briefName,
  type Combatant,
  combatantsOf,
  combatOf,
  hitPointsOf,
  orderOf,
  orderReads,
  ownEntry,
  present,
  promptButtons,
  saveCombatants,
  type TrackerEntry,
} from "../tracker/index.ts";
import { concentrationText } from "./messages/conditions.ts";

const STAMP_BYTES = 3;
const MOST_OWED = 10;

function promptFor({ voice }: Context, { name, player, concentration }: Combatant): Prompt[] {
  const [owed] = concentration?.owed ?? [];
  if (concentration === undefined || owed === undefined) return [];
  const command = spaced(
    player ? ".save" : `.as ${name} save`,
    voice.source === "en" ? "concentration" : voice.term("专注"),
  );
  const dcs = concentration.owed.map(({ dc }) => `${dc}`);
  const text = voice.say(concentrationText.asked, { spell: concentration.spell, dcs, command });
  return [{ text, command, stamp: owed.stamp, label: voice.say(concentrationText.button, { name: briefName(name) }) }];
}

export function endConcentration({ voice }: Context, target: Combatant): { target: Combatant; lines: string[] } {
  const spell = target.concentration?.spell;
  const lines = spell === undefined ? [] : [voice.say(concentrationText.lost, { spell })];
  return { target: { ...target, concentration: undefined }, lines };
}

/** Each blow that did damage calls for a save of its own, and 0 HP ends concentration with none. */
export function concentrationAfter(
  context: Context,
  target: Combatant,
  damages: readonly number[],
): { readonly target: Combatant; readonly lines: readonly string[]; readonly prompts: readonly Prompt[] } {
  const { card, concentration } = target;
  if (hitPointsOf(card) === 0) return { ...endConcentration(context, target), prompts: [] };
  const { concentrationDc } = combatOf(context, card);
  const dcs = damages.flatMap((damage) => (damage > 0 ? (concentrationDc?.(damage) ?? []) : []));
  if (concentration === undefined || dcs.length === 0) return { target, lines: [], prompts: [] };
  const owed = [...concentration.owed, ...dcs.map((dc) => ({ dc, stamp: context.token(STAMP_BYTES) }))];
  const after = { ...target, concentration: { ...concentration, owed: owed.slice(-MOST_OWED) } };
  return { target: after, lines: [], prompts: promptFor(context, after) };
}

/** The entry of whoever is rolling: the player's own, or that of the non-player whom they roll as. */
export function rollersEntry(context: Context, { id, card }: Player): TrackerEntry | undefined {
  const { actor, records } = context;
  records.need(orderReads(context));
  const order = orderOf(context);
  if (actor === undefined || card !== actor.card) return ownEntry(order, id);
  return present(order).find(({ name, own }) => !own && name === actor.name);
}

/** What damage that was typed straight onto a player's card, leaving it as `card`, means for their concentration. */
export function afterTypedDamage(context: Context, player: Player, card: Card, damage: number): Aftermath | undefined {
  // Each member's share would write the whole order, and only the last would stand.
  const entry = context.inParty ? undefined : rollersEntry(context, player);
  const [caster] = combatantsOf(context, entry?.concentration ? [entry] : []);
  if (caster === undefined) return undefined;
  const { target, lines, prompts } = concentrationAfter(context, { ...caster, card }, [damage]);
  return {
    lines: [...lines, ...prompts.map(({ text }) => text)],
    controls: promptButtons(prompts),
    changes: saveCombatants(context, [{ ...caster, concentration: target.concentration }]),
  };
}

/** The names of the conditions that bear on a roll. */
export function rollersConditions(context: Context, player: Player): readonly string[] {
  if (context.actor !== undefined && player.card === context.actor.card) return context.actor.conditions;
  return rollersEntry(context, player)?.conditions?.map(({ name }) => name) ?? [];
}

/** The DC of the concentration save that is due. A button must be the one that was posted for it. */
export function owedSave(context: Context, player: Player): number | undefined {
  const [owed] = rollersEntry(context, player)?.concentration?.owed ?? [];
  if (context.stamp !== undefined && context.stamp !== owed?.stamp) throw refusal(concentrationText.stale);
  return owed?.dc;
}

/** What follows from concentration saves. One that a bystander rolls for someone else changes nothing. */
export function afterConcentrationSaves(
  context: Context,
  player: Player,
  passes: readonly boolean[],
): { readonly lines: string[]; readonly prompts: Prompt[]; readonly changes: Change[] } {
  const counts = passes.length > 0 && (player.id === context.from.id || runsTheGame(context));
  const entry = counts ? rollersEntry(context, player) : undefined;
  const [target] = combatantsOf(context, entry?.concentration ? [entry] : []);
  if (target?.concentration === undefined) return { lines: [], prompts: [], changes: [] };
  if (passes.includes(false)) {
    const ended = endConcentration(context, target);
    return { lines: ended.lines, prompts: [], changes: saveCombatants(context, [ended.target]) };
  }
  const { spell, owed } = target.concentration;
  const after = { ...target, concentration: { spell, owed: owed.slice(passes.length) } };
  const prompts = promptFor(context, after);
  const lines = [context.voice.say(concentrationText.kept, { spell }), ...prompts.map(({ text }) => text)];
  return { lines, prompts, changes: saveCombatants(context, [after]) };
}
