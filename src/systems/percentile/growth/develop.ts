import type { Card } from "../../../cards/card.ts";
import { lookUp, withValue } from "../../../cards/values.ts";
import { displayName, findTerm, SAN } from "../../../cards/vocabulary.ts";
import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import { byline, type Player, requireMayChange, ruleInForce } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard, touchCard } from "../../../core/save-card.ts";
import { checkText } from "../check/messages.ts";
import { findSkill, skillLabel } from "../check/skills.ts";
import { percentileCard, requireCard } from "../percentile-card.ts";
import {
  type Development,
  develop,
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

interface Pupil {
  /** If it `saves`, the name under which the card keeps it. */
  readonly name: string;
  readonly value: number;
  readonly method: Method;
  /** False for a typed value, which leaves the card alone. */
  readonly saves: boolean;
}

interface Lesson {
  readonly card: Card;
  readonly lines: readonly string[];
  /** Empty if nothing was gained. */
  readonly briefLines: readonly string[];
}

function pupilOf(context: Context, card: Card, { name: typed, number }: Named, rule: HouseRule): Pupil {
  const { name, value } = number === undefined ? findSkill(context, card, typed) : { name: typed, value: number };
  const saves = number === undefined;
  if (isMarkable(card, name)) return { name, value, saves, method: rule === "DG" ? "agent" : "skill" };
  if (rule !== "DG" && IMPROVABLE_CHARACTERISTICS.includes(findTerm(card.game, name)?.name ?? "")) {
    return { name, value, saves, method: "characteristic" };
  }
  throw refusal(growthText, (say) => say.neverGrows(displayName(card.game, name, context.locale)));
}

function showDevelopment({ before, after, test, gain }: Development, locale: Locale): string {
  const say = growthText[locale];
  const parts = [
    ...(test === undefined ? [] : [`D100=${test}/${before}`]),
    ...(gain === undefined ? [say.noGain] : [`+1D${gain.sides}=${gain.face}`, `${before} → ${after}`]),
  ];
  return phraseText[locale].noted(say.parts(parts), gain && before + gain.face > after ? [say.atLimit] : []);
}

function rewardMastery({ dice, locale }: Context, card: Card, saves: boolean, rule: HouseRule): Lesson {
  const say = growthText[locale];
  const before = saves ? sanityOf(card, rule) : undefined;
  if (before === undefined) return { card, lines: [say.masteryOwed(MASTERY)], briefLines: [say.masteryOwed(MASTERY)] };
  const faces = dice.rollMany(2, 6);
  const full = faces.reduce((sum, face) => sum + face, before);
  const after = Math.max(before, Math.min(highestSanity(card), full));
  const line = phraseText[locale].noted(say.mastery(MASTERY, faces, before, after), full > after ? [say.atLimit] : []);
  return { card: withValue(card, SAN, after), lines: [line], briefLines: [say.sanity(before, after)] };
}

function teach(context: Context, card: Card, { name, value, method, saves }: Pupil, rule: HouseRule): Lesson {
  const { labelled, noted } = phraseText[context.locale];
  const { notSaved } = checkText[context.locale];
  const development = develop(context.dice, value, method);
  const gained = development.after > value;
  // A value that gained nothing is not written, so Dodge goes on following DEX.
  const taught = saves && gained ? { ...card, values: new Map(card.values).set(name, development.after) } : card;
  const reward = reachesMastery(development, method) ? rewardMastery(context, taught, saves, rule) : undefined;
  const line = (text: string): string =>
    labelled(skillLabel(card, name, context.locale), noted(text, saves || !gained ? [] : [notSaved]));
  return {
    card: reward?.card ?? taught,
    lines: [line(showDevelopment(development, context.locale)), ...(reward?.lines ?? [])],
    briefLines: gained ? [line(`${value} → ${development.after}`), ...(reward?.briefLines ?? [])] : [],
  };
}

/** The marked skills that can be developed now, and the marks of those that the card no longer has. */
function markedSkills(card: Card): { readonly skills: Named[]; readonly stale: string[] } {
  if (card.marks.length === 0) throw refusal(growthText, (say) => say.nothingMarked);
  const stale = card.marks.filter((mark) => lookUp(card, mark) === undefined || !isMarkable(card, mark));
  const skills = card.marks.filter((mark) => !stale.includes(mark)).map((name) => ({ name }));
  return { skills: distinct(card, skills), stale };
}

/** Develops the named skills, or with none named the marked ones, and clears their marks. */
export function developSkills(context: Context, subject: Player, named: readonly Named[]): Outcome {
  const { locale } = context;
  const saves = named.length === 0 || named.some(({ number }) => number === undefined);
  if (saves) requireMayChange(context, subject);
  const start = saves ? requireCard(context, subject) : percentileCard(context, subject);
  const rule = ruleInForce(context, subject.card);
  const { skills, stale } = named.length > 0 ? { skills: named, stale: [] } : markedSkills(start);
  const pupils = skills.slice(0, MOST_SKILLS).map((skill) => pupilOf(context, start, skill, rule));

  let card = withoutMarks(start, [...stale, ...pupils.flatMap((pupil) => (pupil.saves ? [pupil.name] : []))]);
  const lessons = pupils.map((pupil) => {
    const lesson = teach(context, card, pupil, rule);
    card = lesson.card;
    return lesson;
  });
  const say = growthText[locale];
  const compose = (lines: readonly string[]): string[] => [
    say.heading(byline(context, subject)),
    ...lines,
    ...(stale.length > 0 ? [say.stale(stale.map((mark) => skillLabel(start, mark, locale)))] : []),
    ...(skills.length > pupils.length ? [say.remaining(skills.length - pupils.length)] : []),
  ];
  const text = compose(lessons.flatMap(({ lines }) => lines)).join("\n");
  const brief = [...compose(lessons.flatMap(({ briefLines }) => briefLines)), rollWords[locale].detailLeftOut];
  const changed = card.values !== start.values || card.marks.length < start.marks.length;
  const unchanged = saves ? touchCard(context, subject) : [];
  return {
    reply: { text, briefer: [brief.join("\n")] },
    changes: changed ? saveCard(context, subject, card) : unchanged,
  };
}
