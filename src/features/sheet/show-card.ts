import type { Card } from "../../cards/card.ts";
import { derivedDamageBonus, setOrDerived } from "../../cards/derived.ts";
import { maximumName } from "../../cards/limits.ts";
import { lookUp, savedRollName } from "../../cards/values.ts";
import { DB, displayName, findTerm, SAN, termByKey, termsOf } from "../../cards/vocabulary.ts";
import type { Locale } from "../../core/messages/locale.ts";
import {
  castingAbility,
  checkParts,
  hasWorkedBonus,
  passiveScore,
  saveParts,
  spellSaveDc,
  totalOf,
} from "../../systems/dnd5e/card/bonuses.ts";
import { ABILITIES, isAbility, isSkill, SKILLS } from "../../systems/dnd5e/rules/abilities.ts";
import { fold } from "../../text/fold.ts";
import { signed } from "../../text/signed.ts";
import { sheetText } from "./messages/sheet.ts";

function labelled(card: Card, name: string, value: string | number, locale: Locale): string {
  return `${displayName(card.game, name, locale)} ${value}`;
}

/** A D&D skill or tool as the bonus that a check adds, with where it comes from. */
export function showSkill(card: Card, skill: string, locale: Locale): string {
  const bonus = sheetText[locale].bonus(card.proficiencies.get(skill), card.values.get(skill) ?? 0);
  return labelled(card, skill, signed(totalOf(checkParts(card, skill))), locale) + bonus;
}

export function showSave(card: Card, name: string, locale: Locale): string | undefined {
  if (!isAbility(name)) return undefined;
  return `${sheetText[locale].save(displayName("dnd", name, locale))} ${signed(totalOf(saveParts(card, name)))}`;
}

export function showCasting(card: Card, locale: Locale): string | undefined {
  const ability = castingAbility(card);
  return ability && sheetText[locale].casting(displayName("dnd", ability, locale), spellSaveDc(card, ability));
}

/** What was set or follows from it, under its canonical name. */
function showOwn(card: Card, name: string, locale: Locale): string | undefined {
  if (name === DB) {
    const bonus = card.rolls.get(DB) ?? derivedDamageBonus(card);
    return bonus && `DB ${/^(?:-|0$)/.test(bonus) ? "" : "+"}${bonus.toUpperCase()}`;
  }
  if (card.game === "dnd" && name === "施法属性") return showCasting(card, locale);
  if (hasWorkedBonus(card, name)) return showSkill(card, name, locale);
  const value = setOrDerived(card, name);
  if (value === undefined) return undefined;
  if (card.game === "dnd" && isAbility(name)) {
    return labelled(card, name, `${value} (${signed(totalOf(checkParts(card, name)))})`, locale);
  }
  const maximum = name === SAN ? undefined : setOrDerived(card, maximumName(card.game, name) ?? "");
  return labelled(card, name, maximum === undefined ? value : `${value}/${maximum}`, locale);
}

function showD20Extra(card: Card, typed: string, locale: Locale): string | undefined {
  const [, saved] = /^(.+?) ?(?:豁免|save)$/.exec(fold(typed)) ?? [];
  if (saved !== undefined) return showSave(card, findTerm("dnd", saved)?.name ?? "", locale);
  const skill = findTerm("dnd", /^(?:被动|passive) ?(.+)$/.exec(fold(typed))?.[1] ?? "")?.name ?? "";
  return isSkill(skill)
    ? `${sheetText[locale].passive(displayName("dnd", skill, locale))} ${passiveScore(card, skill)}`
    : undefined;
}

/** One value or saved roll, by any of its names. Undefined if the card has nothing for it. */
export function showValue(card: Card, typed: string, locale: Locale): string | undefined {
  const roll = savedRollName(card, typed.replace(/^[&＆]/, ""));
  if (roll !== undefined && roll !== DB) return `&${roll}=${card.rolls.get(roll)}`;
  const found = lookUp(card, typed);
  const own = showOwn(card, roll ?? found?.name ?? findTerm(card.game, typed)?.name ?? typed, locale);
  if (own !== undefined) return own;
  if (found !== undefined) return labelled(card, found.name, found.value, locale) + sheetText[locale].base;
  return card.game === "dnd" ? showD20Extra(card, typed, locale) : undefined;
}

function row(card: Card, names: readonly string[], locale: Locale): string {
  return names.flatMap((name) => showOwn(card, name, locale) ?? []).join(sheetText[locale].gap);
}

/** HP, SAN, DB and the like. A maximum is shown with its value. */
export function showVitals(card: Card, locale: Locale): string {
  const names = termsOf(card.game).flatMap(({ kind, name }) => (kind === "other" ? name : []));
  return row(
    card,
    names.filter((name) => !name.endsWith("上限") || (name === "理智上限" && card.values.has(name))),
    locale,
  );
}

function d20Rows(card: Card, locale: Locale): string[] {
  const { gap } = sheetText[locale];
  const saves = ABILITIES.flatMap((name) => (card.proficiencies.has(name) ? (showSave(card, name, locale) ?? []) : []));
  const skills = SKILLS.filter((name) => card.proficiencies.has(name) || card.values.has(name));
  const passive = card.values.has("感知") ? showD20Extra(card, "被动察觉", locale) : undefined;
  return [saves.join(gap), row(card, skills, locale), passive ?? ""];
}

function skillRows(card: Card, least: number, locale: Locale): string[] {
  const skills = termsOf(card.game).filter(({ kind }) => kind === "skill");
  const set = skills.flatMap(({ name, base }) => {
    const value = setOrDerived(card, name);
    return value === undefined ? [] : [{ name, value, base }];
  });
  const trained = set.filter(({ value, base }) => value !== base).sort((a, b) => b.value - a.value);
  const names = trained.flatMap(({ name, value }) => (value >= least ? name : []));
  return [
    row(card, names, locale),
    set.length > trained.length ? sheetText[locale].untrained(set.length - trained.length) : "",
  ];
}

/** The whole card, a line for each kind of value. Skills and the player's own values below `least` are left out. */
export function showSheet(card: Card, locale: Locale, least = Number.NEGATIVE_INFINITY): string[] {
  const say = sheetText[locale];
  const characteristics = termsOf(card.game).flatMap(({ kind, name }) => (kind === "characteristic" ? name : []));
  const own = [...card.values].filter(([name, value]) => value >= least && termByKey(card.game, name) === undefined);
  const [skills = "", ...notes] = card.game === "dnd" ? d20Rows(card, locale) : skillRows(card, least, locale);
  const ownRow = own
    .map(([name, value]) => (hasWorkedBonus(card, name) ? showSkill(card, name, locale) : `${name} ${value}`))
    .join(say.gap);
  return [
    row(card, characteristics, locale),
    showVitals(card, locale),
    skills,
    ...(card.game === "dnd" ? [...notes, ownRow] : [ownRow, ...notes]),
    [...card.rolls]
      .flatMap(([name, notation]) => (name === DB && card.game !== "dnd" ? [] : `&${name}=${notation}`))
      .join(say.gap),
    card.majorWound ? say.majorWound : "",
    card.deathSaves ? say.deathSaves(card.deathSaves.successes, card.deathSaves.failures) : "",
  ].filter((line) => line !== "");
}
