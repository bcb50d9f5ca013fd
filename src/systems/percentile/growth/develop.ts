import { sum } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import { lookUp, withValue } from "../../../cards/values.ts";
import { displayName, findTerm } from "../../../cards/vocabulary.ts";
import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { diceText } from "../../../core/messages/dice.ts";
import { labelled, noted } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { byline, type Player, requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard, touchCard } from "../../../core/save-card.ts";
import { SAN } from "../card/values.ts";
import { checkText } from "../check/messages.ts";
import { findSkill, skillLabel } from "../check/skills.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { percentileCard, requireCard } from "../percentile-card.ts";
import {
  type Development,
  develop,
  type Gains,
  IMPROVABLE_CHARACTERISTICS,
  MASTERY,
  type Method,
  reachesMastery,
} from "../rules/growth.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { highestSanity, sanityOf } from "../sanity/on-card.ts";
import { isMarkable, withoutMarks } from "./marks.ts";
import { growthText } from "./messages.ts";
import { distinct, MOST_SKILLS, type Named } from "./read.ts";

/** A skill or characteristic that is about to be developed. */
interface Developing {
  /** If it `saves`, the name under which the card keeps it. */
  readonly name: string;
  readonly value: number;
  readonly method: Method;
  /** False for a typed value, which leaves the card alone. */
  readonly saves: boolean;
  readonly gains: Gains | undefined;
}

/** The card after one development, and the lines that tell of it. */
interface Progress {
  readonly card: Card;
  readonly lines: readonly string[];
  /** The lines for a short reply, of which there are none if nothing was gained. */
  readonly briefLines: readonly string[];
}

function candidateOf(context: Context, card: Card, { name: typed, number, gains }: Named, rule: HouseRule): Developing {
  const { name, value } = number === undefined ? findSkill(context, card, typed) : { name: typed, value: number };
  const saves = number === undefined;
  if (rule === "DG" && gains?.onFail !== undefined) throw refusal(growthText.noTest);
  if (isMarkable(card, name)) return { name, value, saves, gains, method: rule === "DG" ? "agent" : "skill" };
  if (rule !== "DG" && IMPROVABLE_CHARACTERISTICS.includes(findTerm(card.rules, name)?.name ?? "")) {
    return { name, value, saves, gains, method: "characteristic" };
  }
  throw refusal(growthText.neverGrows, { name: displayName(card.rules, name, context.voice) });
}

function showDevelopment({ before, after, test, gain }: Development, voice: Voice): string {
  const parts = [
    ...(test === undefined ? [] : [`D100=${test}/${before}`]),
    ...(gain === undefined
      ? [voice.say(growthText.noGain)]
      : [
          gain.notation === `${gain.amount}` ? `+${gain.amount}` : `+${gain.notation}=${gain.amount}`,
          `${before} → ${after}`,
        ]),
  ];
  return noted(
    voice,
    parts.join(voice.say(checkText.betweenParts)),
    gain && before + gain.amount > after ? [voice.say(growthText.atLimit)] : [],
  );
}

function rewardMastery({ dice, voice }: Context, card: Card, saves: boolean, rule: HouseRule): Progress {
  const before = saves ? sanityOf(card, rule) : undefined;
  if (before === undefined) {
    const lines = [voice.say(growthText.masteryOwed, { level: MASTERY })];
    return { card, lines, briefLines: lines };
  }
  const faces = dice.rollMany(2, 6);
  const full = before + sum(faces);
  const after = Math.max(before, Math.min(highestSanity(card), full));
  const line = noted(
    voice,
    voice.say(growthText.mastery, { level: MASTERY, faces: faces.join("+"), before, after }),
    full > after ? [voice.say(growthText.atLimit)] : [],
  );
  return {
    card: withValue(card, SAN, after),
    lines: [line],
    briefLines: [voice.say(growthText.sanity, { before, after })],
  };
}

function developSkill(
  context: Context,
  card: Card,
  { name, value, method, saves, gains }: Developing,
  rule: HouseRule,
): Progress {
  const development = develop(context.dice, value, method, gains);
  const gained = development.after > value;
  // A value that gained nothing is not written, so Dodge goes on following DEX.
  const developed = saves && gained ? { ...card, values: new Map(card.values).set(name, development.after) } : card;
  const reward = reachesMastery(development, method) ? rewardMastery(context, developed, saves, rule) : undefined;
  const { voice } = context;
  const notes = saves || !gained ? [] : [voice.say(checkText.notSaved)];
  const line = (text: string): string => labelled(voice, skillLabel(card, name, voice), noted(voice, text, notes));
  return {
    card: reward?.card ?? developed,
    lines: [line(showDevelopment(development, voice)), ...(reward?.lines ?? [])],
    briefLines: gained ? [line(`${value} → ${development.after}`), ...(reward?.briefLines ?? [])] : [],
  };
}

/** The marked skills that can be developed now, and the marks of those that the card no longer has. */
function markedSkills(card: Card): { readonly skills: Named[]; readonly stale: string[] } {
  if (card.marks.length === 0) throw refusal(growthText.nothingMarked);
  const stale = card.marks.filter((mark) => lookUp(card, mark) === undefined || !isMarkable(card, mark));
  const skills = card.marks.filter((mark) => !stale.includes(mark)).map((name) => ({ name }));
  return { skills: distinct(card, skills), stale };
}

/** Develops the named skills, or with none named the marked ones, and clears their marks. */
export function developSkills(context: Context, subject: Player, named: readonly Named[]): Outcome {
  const { voice } = context;
  const saves = named.length === 0 || named.some(({ number }) => number === undefined);
  if (saves) requireMayChange(context, subject);
  const start = saves ? requireCard(context, subject) : percentileCard(context, subject);
  const rule = ruleInForce(context, subject.card);
  const { skills, stale } = named.length > 0 ? { skills: named, stale: [] } : markedSkills(start);
  const candidates = skills.slice(0, MOST_SKILLS).map((skill) => candidateOf(context, start, skill, rule));

  let card = withoutMarks(start, [
    ...stale,
    ...candidates.flatMap((candidate) => (candidate.saves ? [candidate.name] : [])),
  ]);
  const results = candidates.map((candidate) => {
    const progress = developSkill(context, card, candidate, rule);
    card = progress.card;
    return progress;
  });
  const compose = (lines: readonly string[]): string[] => [
    voice.say(growthText.heading, { who: byline(context, subject) }),
    ...lines,
    ...(stale.length > 0
      ? [voice.say(growthText.stale, { skills: stale.map((mark) => skillLabel(start, mark, voice)) })]
      : []),
    ...(skills.length > candidates.length
      ? [voice.say(growthText.remaining, { count: skills.length - candidates.length })]
      : []),
  ];
  const text = compose(results.flatMap(({ lines }) => lines)).join("\n");
  const brief = [...compose(results.flatMap(({ briefLines }) => briefLines)), voice.say(diceText.detailLeftOut)];
  const changed = card.values !== start.values || card.marks.length < start.marks.length;
  const unchanged = saves ? touchCard(context, subject) : [];
  return {
    reply: { text, briefer: [brief.join("\n")] },
    changes: changed ? saveCard(context, subject, card) : unchanged,
  };
}
