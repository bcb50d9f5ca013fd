import { blankCard, type Card } from "../../cards/card.ts";
import { type Found, knownNames, lookUp } from "../../cards/values.ts";
import { DB, displayName, findTerm, MAX_SAN, SAN, termsOf } from "../../cards/vocabulary.ts";
import { botText } from "../../i18n/bot.ts";
import { checkText } from "../../i18n/check.ts";
import type { Locale } from "../../i18n/locale.ts";
import { playerText } from "../../i18n/player.ts";
import { targetText } from "../../i18n/target.ts";
import type { HouseRule } from "../../rules/coc/house-rule.ts";
import { startingSanity } from "../../rules/delta-green/agent.ts";
import { isStat, STAT_MULTIPLIER } from "../../rules/delta-green/stat.ts";
import { applySteps, type Step, showSteps } from "../../rules/steps.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import type { Context } from "../context.ts";
import { gameInForce, type Player, playerOf, ruleInForce } from "../player.ts";
import { Refusal, refusal } from "../refusal.ts";
import type { Suggestions } from "../slash.ts";

export const POW = "意志";

const LONGEST_SHOWN_NAME = 40;

/** An investigator fights and shoots by specialisation, so these names have no value of their own. */
const SPECIALISED_IN: readonly (readonly [names: readonly string[], skills: readonly string[]])[] = [
  [["格斗", "近战", "fighting", "fight"], ["斗殴"]],
  [
    ["射击", "枪械", "firearms", "shoot"],
    ["手枪", "步枪/霰弹枪"],
  ],
];

/** A skill, a number, or a skill with a number that overrides it; then any steps. */
export type TargetSpec = { readonly steps?: readonly Step[] } & (
  | { readonly name: string; readonly number?: number | undefined }
  | { readonly name?: undefined; readonly number: number }
);

/** The number that a d100 is rolled against. */
export interface Target {
  /** The skill's name in the reader's language; empty for a plain number. */
  readonly label: string;
  /** The name under which the card has a value for it, if it has one. */
  readonly skill: string | undefined;
  /** Never below 0. */
  readonly value: number;
  readonly source: Found["source"] | "typed";
  /** How the value came about (`12×5`, `70-10`), or just the value. */
  readonly working: string;
}

/** The card that percentile rules read: the player's own, or else one with nothing but base values. */
export function percentileCard(context: Context, { card }: Player): Card {
  if (card !== undefined && card.game !== "dnd") return card;
  return blankCard("", gameInForce(context) === "dg" ? "dg" : "coc");
}

/** Refuses where a stand-in from `percentileCard` would pass base values off as the player's own. */
export function requireReadableCard({ offline, settings }: Context): void {
  if (offline) throw refusal(botText, (say) => say.storageDown);
  if (settings.game === "dnd") throw refusal(targetText, (say) => say.playingD20);
}

/** The subject's own card, for a command that would change it. */
export function requireCard(context: Context, { card }: Player): Card {
  requireReadableCard(context);
  if (card === undefined || card.game === "dnd") throw refusal(playerText, (say) => say.noCard);
  return card;
}

/** With several cards in play, a refusal has to say whose is at fault. */
export function naming<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal((locale) => checkText[locale].labelled(name, error.explain(locale)));
  }
}

export function skillLabel(card: Card, name: string, locale: Locale): string {
  return clip(displayName(card.game, name, locale), LONGEST_SHOWN_NAME);
}

/** Whether the name means something on the card, with or without a value. */
export function isKnownName(card: Card, typed: string): boolean {
  return findTerm(card.game, typed) !== undefined || lookUp(card, typed) !== undefined;
}

/** In the language that was typed. A near miss of an alias suggests the skill's own name. */
function likelySkills(card: Card, typed: string): string[] {
  if (typed.length > LONGEST_SHOWN_NAME) return [];
  const locale = /^[a-z]/i.test(typed) ? "en" : "zh-CN";
  const group = card.game === "coc" ? SPECIALISED_IN.find(([names]) => names.includes(nameKey(typed))) : undefined;
  const terms = termsOf(card.game);
  const english = locale === "en" ? terms.map((term) => term.english) : [];
  const near = group?.[1] ?? nearNames(typed, [...card.values.keys(), ...english, ...terms.map(({ name }) => name)]);
  const names =
    near.length > 0
      ? near
      : nearNames(
          typed,
          terms.flatMap(({ aliases }) => aliases),
        );
  return [...new Set(names.map((name) => displayName(card.game, name, locale)))];
}

/** The card's value, else the base value. Without either, a refusal that suggests near names. */
export function findSkill(context: Context, card: Card, typed: string): Found {
  requireReadableCard(context);
  const found = lookUp(card, typed);
  if (found !== undefined) return found;
  const term = findTerm(card.game, typed);
  if (term?.name === DB) throw refusal(targetText, (say) => say.notATarget);
  if (term !== undefined) {
    throw refusal(targetText, (say) => say.notSet(displayName(card.game, typed, context.locale)));
  }
  if (card.game === "coc" && ruleInForce(context, card) === "DG" && findTerm("dg", typed) !== undefined) {
    throw refusal(targetText, (say) => say.notAnAgent(typed));
  }
  const near = likelySkills(card, typed);
  throw refusal(targetText, (say) => say.unknownSkill(clip(typed, LONGEST_SHOWN_NAME), near));
}

/** Whether this value of the named characteristic is a Delta Green stat, which is checked at five times. */
export function isAgentStat(card: Card, name: string, value: number, rule: HouseRule): boolean {
  const onAgent = card.game === "dg";
  if (rule !== "DG" && !onAgent) return false;
  if ((findTerm(card.game, name) ?? findTerm("dg", name))?.kind !== "characteristic") return false;
  const characteristics = termsOf(card.game).flatMap((term) =>
    term.kind === "characteristic" ? (card.values.get(term.name) ?? []) : [],
  );
  return isStat(value, characteristics, onAgent);
}

export function highestSanity(card: Card): number {
  return lookUp(card, MAX_SAN)?.value ?? 0;
}

/** The card's SAN, else what its POW starts it at. */
export function sanityOf(card: Card, rule: HouseRule): number | undefined {
  const pow = card.values.get(POW);
  if (card.values.has(SAN) || pow === undefined) return card.values.get(SAN);
  return Math.min(highestSanity(card), isAgentStat(card, POW, pow, rule) ? startingSanity(pow) : pow);
}

function startOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Pick<Target, "value" | "source"> {
  if (spec.number !== undefined) return { value: spec.number, source: "typed" };
  const found = findSkill(context, card, spec.name ?? "");
  return found.name === SAN ? { ...found, value: sanityOf(card, rule) ?? found.value } : found;
}

/** Throws a refusal for a skill with no value, or for steps that cannot be worked out. */
export function targetOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Target {
  const { name = "", steps = [] } = spec;
  const { value: start, source } = startOf(context, card, spec, rule);
  const skill = lookUp(card, name)?.name;
  const scaling: Step[] = isAgentStat(card, name, start, rule) ? [{ operator: "*", amount: STAT_MULTIPLIER }] : [];
  const allSteps = [...scaling, ...steps];
  const value = applySteps(start, allSteps);
  if (value === undefined || !Number.isSafeInteger(value)) {
    const byZero = steps.some(({ operator, amount }) => operator === "/" && amount === 0);
    throw refusal(targetText, (say) => (byZero ? say.divisionByZero : say.tooLarge));
  }
  const label = skillLabel(card, skill ?? name, context.locale);
  return { label, skill, value: Math.max(0, value), source, working: showSteps(start, allSteps) };
}

/** Autocomplete for a slash option that takes a skill. */
export const skillSuggestions: Suggestions = {
  list: (context: Context): string[] => knownNames(percentileCard(context, playerOf(context)), context.locale),
};
