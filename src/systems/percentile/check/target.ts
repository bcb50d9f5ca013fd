import type { Card } from "../../../cards/card.ts";
import { type Found, lookUp } from "../../../cards/values.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import { Dice } from "../../../dice/dice.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { parse } from "../../../dice/parse.ts";
import { SAN } from "../card/values.ts";
import { isAgentStat } from "../percentile-card.ts";
import { INHUMAN_STAT, STAT_MULTIPLIER } from "../rules/agent.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { applySteps, type Step, showSteps } from "../rules/steps.ts";
import { sanityOf } from "../sanity/on-card.ts";
import type { Formula } from "./read-formula.ts";
import { findSkill, skillLabel } from "./skills.ts";
import { targetText } from "./target-messages.ts";

/** A skill, a number, a skill with a number that overrides it, or a formula; then any steps. */
export interface TargetSpec {
  readonly name?: string | undefined;
  readonly number?: number | undefined;
  readonly formula?: Formula | undefined;
  readonly steps?: readonly Step[] | undefined;
}

/** Where a target's steps begin, and the steps. */
export interface Basis {
  readonly start: number;
  readonly shown: string;
  readonly steps: readonly Step[];
}

/** The number that a d100 is rolled against. */
export interface Target {
  /** The skill's name in the reader's language; empty for a plain number. */
  readonly label: string;
  /** The game's own name for what is checked, or else the name that was typed. */
  readonly name: string;
  /** The name under which the card has a value for it, if it has one. */
  readonly skill: string | undefined;
  /** The value after every step, which is never below 0. */
  readonly value: number;
  readonly source: Found["source"] | "typed";
  /** How the value came about (`12×5`, `70-10`), or just the value. */
  readonly working: string;
  readonly basis: Basis;
  /** The card's own value, where a typed one took its place. */
  readonly replaced: number | undefined;
  readonly inhumanStat: number | undefined;
}

function startOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Pick<Target, "value" | "source"> {
  if (spec.number !== undefined) return { value: spec.number, source: "typed" };
  const { name = "" } = spec;
  // The usual advice, `.st`, would change the caller's own card.
  if (card === context.actor?.card && findTerm(card.rules, name) && lookUp(card, name) === undefined) {
    throw refusal(targetText.notOnNonPlayer, { name: skillLabel(card, name, context.voice) });
  }
  const found = findSkill(context, card, name);
  return found.name === SAN ? { ...found, value: sanityOf(card, rule) ?? found.value } : found;
}

/** Delta Green's stats count five times over, unless the player writes a multiplier of their own. */
function formulaStart(
  context: Context,
  card: Card,
  formula: Formula,
  multiplied: boolean,
  rule: HouseRule,
): Omit<Basis, "steps"> {
  const terms = formula.map((part) => {
    if (typeof part === "string") return part;
    const { value } = startOf(context, card, part, rule);
    const scaled = !multiplied && !formula.includes("*") && isAgentStat(card, part.name, value, rule);
    return String(scaled ? value * STAT_MULTIPLIER : value);
  });
  // A formula holds only numbers and operators, so it draws no dice.
  const { total } = evaluate(parse(terms.join(" ")), new Dice(context.random));
  return { start: total, shown: terms.join("").replaceAll("*", "×").replaceAll("/", "÷") };
}

/** The value after every step, which may be negative. Throws a refusal for steps that cannot be worked out. */
export function adjustedValue({ start, steps }: Basis): number {
  const value = applySteps(start, steps);
  if (value !== undefined && Number.isSafeInteger(value)) return value;
  const byZero = steps.some(({ operator, amount }) => operator === "/" && amount === 0);
  throw refusal(byZero ? targetText.divisionByZero : targetText.tooLarge);
}

function workedOut(basis: Basis): Pick<Target, "basis" | "value" | "working"> {
  return { basis, value: Math.max(0, adjustedValue(basis)), working: showSteps(basis.shown, basis.steps) };
}

/** Throws a refusal for a skill with no value, or for steps that cannot be worked out. */
export function targetOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Target {
  const { name = "", steps = [], formula } = spec;
  if (formula !== undefined) {
    const multiplied = steps.some(({ operator }) => operator === "*");
    const basis = { ...formulaStart(context, card, formula, multiplied, rule), steps };
    const named = formula.map((part) => (typeof part === "string" ? part : skillLabel(card, part.name, context.voice)));
    const label = formula.some((part) => typeof part !== "string") ? showSteps(named.join(""), steps) : "";
    return {
      ...workedOut(basis),
      label,
      name: "",
      skill: undefined,
      source: "typed",
      replaced: undefined,
      inhumanStat: undefined,
    };
  }
  const { value: start, source } = startOf(context, card, spec, rule);
  const found = lookUp(card, name);
  const isStat = isAgentStat(card, name, start, rule);
  // In `力量*5` the multiplier is the stat test's own, and must not apply twice.
  const scaling: Step[] = isStat && steps[0]?.operator !== "*" ? [{ operator: "*", amount: STAT_MULTIPLIER }] : [];
  const replaces = source === "typed" && found?.source !== "base" && found?.value !== start;
  return {
    ...workedOut({ start, shown: String(start), steps: [...scaling, ...steps] }),
    label: skillLabel(card, found?.name ?? name, context.voice),
    name: findTerm(card.rules, name)?.name ?? name,
    skill: found?.name,
    source,
    replaced: replaces ? found?.value : undefined,
    inhumanStat: isStat && rule === "DG" && start >= INHUMAN_STAT ? start : undefined,
  };
}
