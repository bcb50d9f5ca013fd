import type { Card } from "../../cards/card.ts";
import { derivedDamageBonus, setOrDerived } from "../../cards/derived.ts";
import { maximumName } from "../../cards/limits.ts";
import { lookUp, savedRollName } from "../../cards/values.ts";
import { DB, displayName, findTerm, SAN, termByKey, termsOf } from "../../cards/vocabulary.ts";
import { noted } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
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

const SHARES = { 0.5: sheetText.halfProficient, 1: sheetText.proficient, 2: sheetText.expert };

function labelled(card: Card, name: string, value: string | number, voice: Voice): string {
  return `${displayName(card.game, name, voice)} ${value}`;
}

/** A D&D skill or tool as the bonus that a check adds, with where it comes from. */
export function showSkill(card: Card, skill: string, voice: Voice): string {
  const [share, extra = 0] = [card.proficiencies.get(skill), card.values.get(skill)];
  const sources = [
    ...(share === undefined ? [] : [voice.say(SHARES[share])]),
    ...(extra === 0 ? [] : [voice.say(sheetText.extra, { bonus: signed(extra) })]),
  ];
  const total = labelled(card, skill, signed(totalOf(checkParts(card, skill))), voice);
  return noted(voice, total, sources.length === 0 ? [] : [sources.join(voice.say(sheetText.gap))]);
}

export function showSave(card: Card, name: string, voice: Voice): string | undefined {
  if (!isAbility(name)) return undefined;
  return `${voice.say(sheetText.save, { ability: displayName("dnd", name, voice) })} ${signed(totalOf(saveParts(card, name)))}`;
}

export function showCasting(card: Card, voice: Voice): string | undefined {
  const ability = castingAbility(card);
  return (
    ability &&
    voice.say(sheetText.casting, { ability: displayName("dnd", ability, voice), dc: spellSaveDc(card, ability) })
  );
}

/** What was set or follows from it, under its canonical name. */
function showOwn(card: Card, name: string, voice: Voice): string | undefined {
  if (name === DB) {
    const bonus = card.rolls.get(DB) ?? derivedDamageBonus(card);
    return bonus && `DB ${/^(?:-|0$)/.test(bonus) ? "" : "+"}${bonus.toUpperCase()}`;
  }
  if (card.game === "dnd" && name === "施法属性") return showCasting(card, voice);
  if (hasWorkedBonus(card, name)) return showSkill(card, name, voice);
  const value = setOrDerived(card, name);
  if (value === undefined) return undefined;
  if (card.game === "dnd" && isAbility(name)) {
    return labelled(card, name, `${value} (${signed(totalOf(checkParts(card, name)))})`, voice);
  }
  const maximum = name === SAN ? undefined : setOrDerived(card, maximumName(card.game, name) ?? "");
  return labelled(card, name, maximum === undefined ? value : `${value}/${maximum}`, voice);
}

function showD20Extra(card: Card, typed: string, voice: Voice): string | undefined {
  const [, saved] = /^(.+?) ?(?:豁免|save)$/.exec(fold(typed)) ?? [];
  if (saved !== undefined) return showSave(card, findTerm("dnd", saved)?.name ?? "", voice);
  const skill = findTerm("dnd", /^(?:被动|passive) ?(.+)$/.exec(fold(typed))?.[1] ?? "")?.name ?? "";
  return isSkill(skill)
    ? `${voice.say(sheetText.passive, { skill: displayName("dnd", skill, voice) })} ${passiveScore(card, skill)}`
    : undefined;
}

/** One value or saved roll, by any of its names. Undefined if the card has nothing for it. */
export function showValue(card: Card, typed: string, voice: Voice): string | undefined {
  const roll = savedRollName(card, typed.replace(/^[&＆]/, ""));
  if (roll !== undefined && roll !== DB) return `&${roll}=${card.rolls.get(roll)}`;
  const found = lookUp(card, typed);
  const own = showOwn(card, roll ?? found?.name ?? findTerm(card.game, typed)?.name ?? typed, voice);
  if (own !== undefined) return own;
  if (found !== undefined) return labelled(card, found.name, found.value, voice) + voice.say(sheetText.base);
  return card.game === "dnd" ? showD20Extra(card, typed, voice) : undefined;
}

function row(card: Card, names: readonly string[], voice: Voice): string {
  return names.flatMap((name) => showOwn(card, name, voice) ?? []).join(voice.say(sheetText.gap));
}

/** HP, SAN, DB and the like. A maximum is shown with its value. */
export function showVitals(card: Card, voice: Voice): string {
  const names = termsOf(card.game).flatMap(({ kind, name }) => (kind === "other" ? name : []));
  return row(
    card,
    names.filter((name) => !name.endsWith("上限") || (name === "理智上限" && card.values.has(name))),
    voice,
  );
}

function d20Rows(card: Card, voice: Voice): string[] {
  const saves = ABILITIES.flatMap((name) => (card.proficiencies.has(name) ? (showSave(card, name, voice) ?? []) : []));
  const skills = SKILLS.filter((name) => card.proficiencies.has(name) || card.values.has(name));
  const passive = card.values.has("感知") ? showD20Extra(card, "被动察觉", voice) : undefined;
  return [saves.join(voice.say(sheetText.gap)), row(card, skills, voice), passive ?? ""];
}

function skillRows(card: Card, least: number, voice: Voice): string[] {
  const skills = termsOf(card.game).filter(({ kind }) => kind === "skill");
  const set = skills.flatMap(({ name, base }) => {
    const value = setOrDerived(card, name);
    return value === undefined ? [] : [{ name, value, base }];
  });
  const trained = set.filter(({ value, base }) => value !== base).sort((a, b) => b.value - a.value);
  const names = trained.flatMap(({ name, value }) => (value >= least ? name : []));
  return [
    row(card, names, voice),
    set.length > trained.length ? voice.say(sheetText.untrained, { count: set.length - trained.length }) : "",
  ];
}

/** The whole card, a line for each kind of value. Skills and the player's own values below `least` are left out. */
export function showSheet(card: Card, voice: Voice, least = Number.NEGATIVE_INFINITY): string[] {
  const characteristics = termsOf(card.game).flatMap(({ kind, name }) => (kind === "characteristic" ? name : []));
  const own = [...card.values].filter(([name, value]) => value >= least && termByKey(card.game, name) === undefined);
  const [skills = "", ...notes] = card.game === "dnd" ? d20Rows(card, voice) : skillRows(card, least, voice);
  const ownRow = own
    .map(([name, value]) => (hasWorkedBonus(card, name) ? showSkill(card, name, voice) : `${name} ${value}`))
    .join(voice.say(sheetText.gap));
  return [
    row(card, characteristics, voice),
    showVitals(card, voice),
    skills,
    ...(card.game === "dnd" ? [...notes, ownRow] : [ownRow, ...notes]),
    [...card.rolls]
      .flatMap(([name, notation]) => (name === DB && card.game !== "dnd" ? [] : `&${name}=${notation}`))
      .join(voice.say(sheetText.gap)),
    card.majorWound ? voice.say(sheetText.majorWound) : "",
    card.deathSaves
      ? voice.say(sheetText.deathSaves, { successes: card.deathSaves.successes, failures: card.deathSaves.failures })
      : "",
  ].filter((line) => line !== "");
}
