import type { Attack, Card } from "../../../cards/card.ts";
import { FINESSE } from "../card/attack-words.ts";
import { isAbility } from "../rules/abilities.ts";
import { abilitiesInDamage, hasOwnBonus, hasSubject, type Request } from "./request.ts";

function remembered(request: Request, { ability, bonus, spell }: Attack): Request {
  const saved = bonus === undefined ? undefined : { bonus, isWhole: ability === undefined };
  // An ability that is typed takes the place of the saved one, but a spell stays a spell and a +1 sword a +1 sword.
  if (hasSubject(request))
    return { ...request, style: spell ? "spell" : request.style, saved: saved?.isWhole ? undefined : saved };
  if (request.hasTypedBonus) return { ...request, setAside: true };
  const style = spell ? "spell" : ability === FINESSE ? "finesse" : undefined;
  return { ...request, style, saved, ability: ability !== undefined && isAbility(ability) ? ability : undefined };
}

/** Fills in how the attack is made: as the card remembers it, or else with the one ability that its damage names. */
export function withMeans(request: Request, card: Card): Request {
  if (request.kind !== "attack") return request;
  const attack = card.attacks?.get(request.weapon ?? "") ?? {};
  if (attack.spell || (attack.ability ?? attack.bonus) !== undefined) return remembered(request, attack);
  const isGiven = request.weapon === undefined ? hasOwnBonus(request) : request.hasTypedBonus;
  const [ability, another] = abilitiesInDamage(request);
  const means = hasSubject(request) || isGiven || another !== undefined ? request.ability : ability;
  return { ...request, weapon: undefined, ability: means };
}
