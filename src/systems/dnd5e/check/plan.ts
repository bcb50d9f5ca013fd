import type { Card } from "../../../cards/card.ts";
import { refusal, storageDown } from "../../../core/refusal.ts";
import { DiceError } from "../../../dice/error.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import {
  abilityPart,
  attackParts,
  type BonusPart,
  buffsIn,
  castingAbility,
  checkParts,
  D20_KEYS,
  isTraining,
  saveParts,
  totalOf,
} from "../card/bonuses.ts";
import { bears, ownBearings, withBearings } from "../fight/bearings.ts";
import type { Bearing } from "../fight/conditions.ts";
import type { Ability } from "../rules/abilities.ts";
import { countDice } from "../rules/addends.ts";
import type { Attempt } from "../rules/chance.ts";
import { DEATH_SAVE_DC } from "../rules/hit-points.ts";
import { concentrationDc } from "../rules/judge.ts";
import { karmicSetting, naturalsSetting } from "../settings.ts";
import { requireGame, type Sheet } from "../sheet.ts";
import { withBuffs } from "./buffed-roll.ts";
import { d20Refusals } from "./messages.ts";
import { abilitiesInDamage, hasOwnBonus, hasSubject, type Request } from "./request.ts";
import { withMeans } from "./saved-attack.ts";

/** A request with the card's bonuses and the channel's rules filled in: all that is needed to roll it or give its odds. */
export interface Plan extends Attempt {
  readonly request: Request;
  /** What `modifier` is made of. */
  readonly parts: readonly BonusPart[];
  /** What the card adds to the damage. */
  readonly damageParts: readonly BonusPart[];
  /** The names of the buffs that touch the roll. */
  readonly buffs: readonly string[];
  /** What conditions do to it. The request has their advantage and disadvantage in it already. */
  readonly bearings: readonly Bearing[];
  /** The name of an attack's target. */
  readonly against?: string;
  /** Neither the number to reach nor the chance of reaching it is to be told. */
  readonly hidesChance?: boolean;
}

export function wearsUnproficientArmour({ values }: Card): boolean {
  return (values.get(D20_KEYS.unproficientArmour) ?? 0) > 0;
}

export function requireCasting(sheet: Sheet): Ability {
  requireGame(sheet);
  const ability = castingAbility(sheet.card);
  if (ability === undefined) throw refusal(d20Refusals.noCasting);
  return ability;
}

function attackAbility({ style, ability, saved }: Request, sheet: Sheet): Ability | undefined {
  const { card } = sheet;
  if (style === "finesse") return abilityPart(card, "力量").value > abilityPart(card, "敏捷").value ? "力量" : "敏捷";
  if (style !== "spell") return ability;
  if (wearsUnproficientArmour(card)) throw refusal(d20Refusals.cannotCast);
  return saved?.isWhole ? undefined : (ability ?? requireCasting(sheet));
}

function partsOf(request: Request, sheet: Sheet): BonusPart[] {
  const { kind, ability, skill } = request;
  const { card } = sheet;
  if (kind === "concentration") return saveParts(card, "体质");
  if (kind === "attack") {
    const used = attackAbility(request, sheet);
    const saved: BonusPart[] = request.saved ? [{ kind: "attack", value: request.saved.bonus, assumed: false }] : [];
    return [...(used === undefined ? [] : attackParts(card, used)), ...saved];
  }
  if (kind === "save") return ability === undefined ? [] : saveParts(card, ability);
  const name = skill ?? ability;
  return name === undefined ? [] : checkParts(card, name, ability);
}

/** A weapon adds the ability's modifier, unless its damage names that ability already, as `1d8+str` does. */
function damagePartsOf(request: Request, parts: readonly BonusPart[]): BonusPart[] {
  const { damage, style } = request;
  if (damage.length === 0 || style === "spell") return [];
  const named = abilitiesInDamage(request);
  const counted = (ability: Ability): boolean =>
    named.includes(ability) || (style === "finesse" && (named.includes("力量") || named.includes("敏捷")));
  return parts.filter((part) => part.kind === "ability" && !counted(part.ability));
}

function targetOf({ kind, target, damageTaken }: Request): number | undefined {
  if (damageTaken !== undefined && kind !== "concentration" && (kind !== "save" || target === undefined))
    throw refusal(d20Refusals.damageNeedsDc);
  if (kind === "death") {
    if ((target ?? DEATH_SAVE_DC) !== DEATH_SAVE_DC) throw refusal(d20Refusals.deathSaveDc);
    return DEATH_SAVE_DC;
  }
  if (kind !== "concentration") return target;
  if ((damageTaken ?? target) === undefined) throw refusal(d20Refusals.needsDamageTaken);
  const dc = damageTaken === undefined ? target : concentrationDc(damageTaken);
  if ((target ?? dc) !== dc) throw refusal(d20Refusals.twoTargets);
  return dc;
}

/** Counts as if every attack were a critical hit, so that the limit cannot cut a command short once it has begun. */
function requireFewDice({ rounds, extras, damage, advantage, disadvantage }: Request, karmic: boolean): void {
  const d20s = karmic || advantage !== disadvantage ? 2 : 1;
  if (rounds * (d20s + countDice(extras) + 2 * countDice(damage)) > MAX_BASE_DICE) throw new DiceError("tooManyDice");
}

function requireSomethingToRoll(request: Request): void {
  const { kind, extras, target, saved } = request;
  if (hasSubject(request)) return;
  if (kind === "attack" && saved === undefined && !hasOwnBonus(request)) throw refusal(d20Refusals.attackUsage);
  if (kind === "save" && extras.length === 0 && target === undefined) throw refusal(d20Refusals.saveUsage);
}

/** Throws a refusal for whatever would stop the roll, so that nothing is rolled in vain. */
export function planRoll(asked: Request, sheet: Sheet, onTarget: readonly Bearing[] = []): Plan {
  const {
    card,
    context: { settings, offline, actor },
  } = sheet;
  const meant = withMeans(asked, card);
  // A non-player saved with only its damage attacks with the better of STR and DEX, which that damage includes.
  const isBare =
    actor !== undefined && asked.weapon !== undefined && !hasSubject(meant) && !meant.saved && !meant.hasTypedBonus;
  const aimed: Request = isBare ? { ...meant, style: "finesse", weapon: asked.weapon } : meant;
  requireSomethingToRoll(aimed);
  const bearings = [...ownBearings(aimed, sheet), ...onTarget];
  const { request, buffs } = withBuffs(withBearings(aimed, bearings), card);
  const { kind, extras, unproficient } = request;
  if (offline && hasSubject(request)) throw storageDown();
  requireFewDice(request, settings.get(karmicSetting));
  const parts = partsOf(request, sheet).filter(({ kind }) => !unproficient || !isTraining(kind));
  return {
    request,
    parts,
    damageParts: isBare ? [] : damagePartsOf(request, parts),
    bearings,
    doomed: bears(bearings, "fails"),
    buffs: [...buffs, ...buffsIn(parts)],
    modifier: totalOf(parts),
    extras,
    target: targetOf(request),
    naturals: settings.get(naturalsSetting) === "all" || kind === "attack" || kind === "death",
  };
}
