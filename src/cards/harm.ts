import { conditionOf, type Health, heal, takeDamage } from "../systems/dnd5e/rules/hit-points.ts";
import { breakingPoint, UNCONSCIOUS_HP } from "../systems/percentile/rules/agent.ts";
import { woundOf } from "../systems/percentile/rules/investigator.ts";
import { dailyLimit, dayAfter, SHOCKING_LOSS } from "../systems/percentile/rules/sanity.ts";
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
        | "revived";
    }
  | { readonly kind: "shock" }
  | { readonly kind: "agentShock" }
  | { readonly kind: "permanent" }
  | { readonly kind: "indefinite"; readonly start: number; readonly lost: number }
  | { readonly kind: "broke"; readonly point: number; readonly next: number | undefined }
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

export interface Strain extends Pick<Card, "sanityDay"> {
  readonly warnings: readonly Warning[];
  /** An agent's Breaking Point afterwards. It stays where it was while SAN moves, until SAN reaches it. */
  readonly point: number | undefined;
}

/** A loss made by hand counts as one from a Sanity check does. */
export function sanityHarm(card: Card, before: number, after: number): Strain {
  const lost = before - after;
  const point = card.game === "dg" ? setOrDerived(card, BREAKING_POINT) : undefined;
  if (lost <= 0) return { warnings: [], point, sanityDay: card.sanityDay };
  const sanityDay = dayAfter(card.sanityDay, before, lost);
  if (after === 0) return { warnings: [{ kind: "permanent" }], point, sanityDay };
  const warnings: Warning[] = lost >= SHOCKING_LOSS ? [{ kind: card.game === "dg" ? "agentShock" : "shock" }] : [];
  if (card.game === "coc" && sanityDay.lost >= dailyLimit(sanityDay.start))
    warnings.push({ kind: "indefinite", ...sanityDay });
  if (point === undefined || after > point) return { warnings, point, sanityDay };
  const pow = card.values.get("意志");
  const next = pow === undefined ? undefined : breakingPoint(after, pow);
  return { warnings: [...warnings, { kind: "broke", point, next }], point: next ?? point, sanityDay };
}
