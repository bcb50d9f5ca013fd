import type { Card } from "../../../cards/card.ts";
import { parse } from "../../../dice/parse.ts";
import { nodesOf } from "../../../dice/walk.ts";
import { buffOn, ROLL_BUFFS } from "../card/buffs.ts";
import { buffsInNames } from "../card/rules.ts";
import { type Addend, addendsOf } from "../rules/addends.ts";
import type { Request } from "./request.ts";

function namesIn(addends: readonly Addend[]): string[] {
  return addends.flatMap(({ node }) => nodesOf(node)).flatMap((node) => (node.kind === "group" && node.name) || []);
}

/**
 * The request with the buffs that go on its kind of roll, and the names of those that touch what was typed.
 * A number on a skill or an ability is in the card's bonus already.
 */
export function withBuffs(request: Request, card: Card): { request: Request; buffs: string[] } {
  const { buffs } = card;
  if (buffs === undefined) return { request, buffs: [] };
  const { kind, skill, extras, damage } = request;
  const onDie = [
    ROLL_BUFFS[kind === "attack" || kind === "check" ? kind : "save"],
    ...(skill !== undefined && buffOn(card, skill) === 0 ? [skill] : []),
  ];
  const onDamage = damage.length > 0 ? [ROLL_BUFFS.damage] : [];
  const addends = (names: readonly string[]): Addend[] =>
    names.flatMap((name) => buffs.get(name) ?? []).flatMap((notation) => addendsOf(parse(notation), {}));
  return {
    request: { ...request, extras: [...extras, ...addends(onDie)], damage: [...damage, ...addends(onDamage)] },
    buffs: [...onDie, ...onDamage, ...buffsInNames(card, namesIn([...extras, ...damage]))],
  };
}
