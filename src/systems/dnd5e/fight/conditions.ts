import { nameKey } from "../../../text/fold.ts";
import { ABILITIES, type Ability } from "../rules/abilities.ts";

export type Effect = "advantage" | "disadvantage" | "fails" | "critical";

interface ConditionRule {
  /** Folded. The condition's id is one too. */
  readonly spellings: readonly string[];
  /** What it does to the creature's own rolls. */
  readonly attack?: Effect;
  readonly check?: Effect;
  readonly saves?: Partial<Record<Ability, Effect>>;
  /** What it does to attacks on the creature, from within five feet and from further. */
  readonly close?: readonly Effect[];
  readonly far?: readonly Effect[];
  readonly incapacitates?: true;
}

const EXPOSED = { close: ["advantage"], far: ["advantage"] } as const;
const HELPLESS = { ...EXPOSED, saves: { 力量: "fails", 敏捷: "fails" }, incapacitates: true } as const;
const DEFENCELESS = { ...HELPLESS, close: ["advantage", "critical"] } as const;

/** A number after exhaustion is its level, and not a count of turns. */
function exhaustedAt(...levels: readonly number[]): string[] {
  return levels.flatMap((level) => [`exhaustion${level}`, `exhausted${level}`, `力竭${level}`, `力竭${level}级`]);
}

const RULES = {
  blinded: { ...EXPOSED, spellings: ["blind", "目盲", "失明"], attack: "disadvantage" },
  charmed: { spellings: ["魅惑", "被魅惑"] },
  deafened: { spellings: ["deaf", "耳聋", "失聪"] },
  exhaustion: { spellings: ["exhausted", "力竭", ...exhaustedAt(1, 2)], check: "disadvantage" },
  exhaustion3: {
    spellings: ["veryexhausted", "重度力竭", ...exhaustedAt(3, 4, 5, 6)],
    attack: "disadvantage",
    check: "disadvantage",
    saves: Object.fromEntries(ABILITIES.map((ability) => [ability, "disadvantage"])),
  },
  frightened: { spellings: ["恐慌", "恐惧"], attack: "disadvantage", check: "disadvantage" },
  grappled: { spellings: ["受擒", "擒抱", "被擒"] },
  incapacitated: { spellings: ["失能"], incapacitates: true },
  invisible: { spellings: ["隐形", "隐身"], attack: "advantage", close: ["disadvantage"], far: ["disadvantage"] },
  paralyzed: { ...DEFENCELESS, spellings: ["paralysed", "麻痹"] },
  petrified: { ...HELPLESS, spellings: ["石化"] },
  poisoned: { spellings: ["中毒"], attack: "disadvantage", check: "disadvantage" },
  prone: { spellings: ["倒地", "俯卧"], attack: "disadvantage", close: ["advantage"], far: ["disadvantage"] },
  restrained: { ...EXPOSED, spellings: ["束缚", "受缚"], attack: "disadvantage", saves: { 敏捷: "disadvantage" } },
  stunned: { ...HELPLESS, spellings: ["震慑", "眩晕"] },
  unconscious: { ...DEFENCELESS, spellings: ["昏迷"] },
} as const satisfies Record<string, ConditionRule>;

type ConditionId = keyof typeof RULES;

export const CONDITIONS = Object.keys(RULES) as readonly ConditionId[];

export function isCondition(name: string): name is ConditionId {
  return Object.hasOwn(RULES, name);
}

export function ruleOf(id: ConditionId): ConditionRule {
  return RULES[id];
}

export function findCondition(typed: string): ConditionId | undefined {
  const key = nameKey(typed);
  return CONDITIONS.find((id) => id === key || ruleOf(id).spellings.includes(key));
}

/** What one condition does to one roll. */
export interface Bearing {
  readonly condition: ConditionId;
  readonly effect: Effect;
  /** It is the target's condition, and not the roller's. */
  readonly onTarget?: boolean;
  /** From another distance the condition would do something else. */
  readonly byDistance?: boolean;
}

export function onOwnRoll(conditions: readonly string[], kind: string, ability: Ability | undefined): Bearing[] {
  return conditions.filter(isCondition).flatMap((condition) => {
    const rule = ruleOf(condition);
    const used = kind === "save" ? ability : "体质";
    const onSave = used && rule.saves?.[used];
    const effect = kind === "attack" || kind === "check" ? rule[kind] : onSave;
    return effect === undefined ? [] : { condition, effect };
  });
}

export function onAttackAgainst(conditions: readonly string[], isFar: boolean): Bearing[] {
  return conditions.filter(isCondition).flatMap((condition) => {
    const { close = [], far = [] } = ruleOf(condition);
    const byDistance = close.join() !== far.join();
    return (isFar ? far : close).map((effect) => ({ condition, effect, onTarget: true, byDistance }));
  });
}
