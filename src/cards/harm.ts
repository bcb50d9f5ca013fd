import { woundOf } from "../rules/coc/investigator.ts";
import { conditionOf, type Health, heal, takeDamage } from "../rules/d20/hit-points.ts";
import { UNCONSCIOUS_HP } from "../rules/delta-green/agent.ts";
import type { Card } from "./card.ts";
import { setOrDerived } from "./derived.ts";
import { BREAKING_POINT, MAX_HP } from "./vocabulary.ts";

/** What the table should know about a change, beyond its numbers. */
export type Warning =
  | {
      readonly kind:
        | "majorWound"
        | "woundHealed"
        | "killed"
        | "dying"
        | "unconscious"
        | "agentUnconscious"
        | "agentDead"
        | "down"
        | "killedOutright"
        | "dead"
        | "revived"
        | "noSanity"
        | "breakingPoint";
    }
  /** The card has no maximum. The blow is a major wound if that is `amount` or less. */
  | { readonly kind: "maybeMajorWound" | "absorbed" | "failedSaves"; readonly amount: number };

export interface Harm {
  readonly warnings: readonly Warning[];
  readonly majorWound: boolean | undefined;
}

/** What it means for an investigator or an agent to lose `damage` (0 for any other change) and be left with `hp`. */
export function percentileHarm(card: Card, before: number, damage: number, hp: number): Harm {
  const max = setOrDerived(card, MAX_HP);
  if (card.game === "dg") {
    const falls = damage > 0 && hp <= UNCONSCIOUS_HP;
    return { warnings: falls ? [{ kind: hp === 0 ? "agentDead" : "agentUnconscious" }] : [], majorWound: undefined };
  }
  if (damage === 0 && card.majorWound && hp > before && hp * 2 >= (max ?? Number.POSITIVE_INFINITY)) {
    return { warnings: [{ kind: "woundHealed" }], majorWound: undefined };
  }
  const wound = max === undefined ? "minor" : woundOf(damage, max);
  if (wound === "fatal") return { warnings: [{ kind: "killed" }], majorWound: true };
  const majorWound = wound === "major" || card.majorWound;
  const warnings: Warning[] = wound === "major" ? [{ kind: "majorWound" }] : [];
  if (max === undefined && damage > 0 && damage * 2 >= before && before > 0) {
    warnings.push({ kind: "maybeMajorWound", amount: damage * 2 });
  }
  if (hp === 0 && (damage > 0 || before > 0)) warnings.push({ kind: majorWound ? "dying" : "unconscious" });
  return { warnings, majorWound };
}

export function d20Harm(before: Health, change: number, critical: boolean): { health: Health; warnings: Warning[] } {
  if (change >= 0) {
    const health = heal(before, change);
    return { health, warnings: before.hp <= 0 && health.hp > 0 ? [{ kind: "revived" }] : [] };
  }
  const { health, absorbed, effect } = takeDamage(before, -change, critical);
  const warnings: Warning[] = absorbed > 0 ? [{ kind: "absorbed", amount: absorbed }] : [];
  if (effect === "down" || effect === "killedOutright") warnings.push({ kind: effect });
  if (effect === "failedSave") {
    warnings.push(
      conditionOf(health) === "dead" ? { kind: "dead" } : { kind: "failedSaves", amount: health.saves.failures },
    );
  }
  return { health, warnings };
}

export function sanityWarnings(card: Card, before: number, after: number): Warning[] {
  if (after >= before) return [];
  if (after === 0) return [{ kind: "noSanity" }];
  const point = card.game === "dg" ? setOrDerived(card, BREAKING_POINT) : undefined;
  return point !== undefined && before > point && after <= point ? [{ kind: "breakingPoint" }] : [];
}
