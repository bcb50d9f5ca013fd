import { savedRollName } from "../../cards/values.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import { playerOf } from "../../core/player.ts";
import type { Reply } from "../../core/reply.ts";
import { asCard } from "../../core/view.ts";
import { fold } from "../../text/fold.ts";
import { affecting, type Blow, harm, readAmount, rollAmount } from "../fight/index.ts";
import { type Combatant, combatOf } from "../tracker/index.ts";
import { damageText } from "./messages/damage.ts";
import { type Armoury, type Found, findWeapon } from "./rules/armoury.ts";
import { readDamage } from "./rules/formula.ts";

/** A roll saved on the caller's card, as a weapon. It keeps the traits of any namesake, such as impaling. */
export function ownWeapon(context: Context, armoury: Armoury, typed: string): Found | undefined {
  const { card } = playerOf(context);
  const name = card && combatOf(context, card).defenceAbsorbs ? savedRollName(card, typed) : undefined;
  if (card === undefined || name === undefined) return undefined;
  const lethality = card.attacks?.get(name)?.lethality;
  const damage = lethality === undefined ? (card.rolls.get(name) ?? "") : "";
  const read = readDamage(damage);
  if (lethality === undefined && (typeof read === "string" || read.note !== "")) return undefined;
  const weapon = {
    ...findWeapon(armoury, name)?.weapon,
    name,
    english: undefined,
    damage,
    ...(lethality && { lethality }),
  };
  return { weapon, target: name };
}

export function isSavedRoll(context: Context, text: string): boolean {
  const { card } = playerOf(context);
  return card !== undefined && savedRollName(card, /^[\p{L}\d_]+/u.exec(fold(text))?.[0] ?? "") !== undefined;
}

/** Whether the text is dice, a number or a saved roll, and no weapon's name. */
export function isPlainDamage(context: Context, text: string): boolean {
  return /^(?:\(|\d*d\d|\d+(?:$|[-+[]))/.test(fold(text)) || isSavedRoll(context, text);
}

/** The reply, with the blows taken off each target. */
export function dealTo(context: Context, reply: Reply, blows: readonly Blow[], targets: readonly Combatant[]): Outcome {
  if (targets.length === 0) return { reply };
  return affecting(
    context,
    reply,
    targets.map((target) => harm(context, target, blows)),
  );
}

export function plainDamage(context: Context, text: string, targets: readonly Combatant[]): Outcome {
  const { voice } = context;
  const amount = readAmount(context, text);
  context.unread.ignore(amount.rest);
  const { total, parts, marks, working = `${total}` } = rollAmount(context, amount);
  const lines = [playerOf(context).name, labelled(voice, voice.say(damageText.damage), working)];
  const reply = asCard({ text: lines.join("\n"), result: { totals: [total] } }, "neutral", marks);
  return dealTo(context, reply, [{ parts }], targets);
}
