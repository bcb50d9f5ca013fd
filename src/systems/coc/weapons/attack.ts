import type { Dice } from "../../../dice/dice.ts";
import {
  type Bonus,
  type Formula,
  maximumParts,
  type Part,
  rollParts,
  sum,
  totalOf,
} from "../../../features/weapons/index.ts";

export interface Volley {
  readonly bullets: number;
  readonly rule: "classic" | "rulebook";
}

export interface Attack {
  readonly formula: Formula;
  readonly impales: boolean;
  readonly bonus: Bonus | undefined;
  readonly uses: number;
  /** How many of the uses are extreme successes. */
  readonly extremes: number;
  readonly volley: Volley | undefined;
  readonly armour: number;
}

export interface Hit {
  readonly kind: "normal" | "maximum" | "impale";
  readonly parts: readonly Part[];
  /** After armour, and possibly below 0. */
  readonly net: number;
  readonly damage: number;
}

export interface Use {
  readonly extreme: boolean;
  readonly hits: readonly Hit[];
  readonly damage: number;
}

/** How many bullets hit in a normal volley, and how many of an extreme one's are extreme. */
function shareOf({ bullets, rule }: Volley): number {
  return Math.max(1, Math.floor((rule === "classic" ? bullets - 1 : bullets) / 2));
}

export function countHits({ uses, extremes, volley }: Attack): number {
  return volley === undefined ? uses : extremes * volley.bullets + (uses - extremes) * shareOf(volley);
}

function rollHit({ formula, impales, bonus, armour }: Attack, extreme: boolean, dice: Dice): Hit {
  const parts = extreme ? maximumParts(formula, bonus) : rollParts(formula, bonus, dice);
  if (extreme && impales) parts.push(...rollParts(formula, undefined, dice));
  const net = totalOf(parts) - armour;
  const extremeKind = impales ? "impale" : "maximum";
  return { kind: extreme ? extremeKind : "normal", parts, net, damage: Math.max(0, net) };
}

function rollUse(attack: Attack, extreme: boolean, dice: Dice): Use {
  const share = attack.volley === undefined ? 1 : shareOf(attack.volley);
  const length = extreme ? (attack.volley?.bullets ?? 1) : share;
  const hits = Array.from({ length }, (_, bullet) => rollHit(attack, extreme && bullet < share, dice));
  return { extreme, hits, damage: sum(hits.map(({ damage }) => damage)) };
}

/** Single blows are rolled with the extreme ones last. Volleys have them first, as each volley has its impales first. */
export function rollAttack(attack: Attack, dice: Dice): Use[] {
  const { uses, extremes, volley } = attack;
  return Array.from({ length: uses }, (_, use) =>
    rollUse(attack, volley ? use < extremes : use >= uses - extremes, dice),
  );
}
