import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { MAXIMUM, maximumName } from "../../cards/limits.ts";
import { noteLabel, noteName } from "../../cards/notes.ts";
import { bonusNotation, bonusRollNamed, lookUp, savedRollName } from "../../cards/values.ts";
import { displayName, findTerm, termByKey, termsOf } from "../../cards/vocabulary.ts";
import type { Message } from "../../core/messages/message.ts";
import { noted } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Field } from "../../core/view.ts";
import { signed } from "../../text/signed.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";

function withName(card: Card, name: string, value: string | number, voice: Voice): string {
  return `${displayName(card.rules, name, voice)} ${value}`;
}

/** What was set or follows from it, under its canonical name. */
export function showHeld(card: Card, name: string, voice: Voice): string | undefined {
  const { rules } = card;
  const bonus = bonusRollNamed(rules, name);
  if (bonus !== undefined) {
    const notation = bonusNotation(card, bonus);
    return (
      notation && withName(card, name, `${/^(?:[-+＋]|0$)/.test(notation) ? "" : "+"}${notation.toUpperCase()}`, voice)
    );
  }
  const special = rules.sheet?.value?.(card, name, voice);
  const value = setOrDerived(card, name);
  if (special !== undefined || value === undefined) return special;
  const maximum = rules.ceilings?.has(name) ? undefined : setOrDerived(card, maximumName(rules, name) ?? "");
  return withName(card, name, maximum === undefined ? value : `${value}/${maximum}`, voice);
}

/** A saved roll by its stored name, with how its attack is made. Undefined for a bonus, which is shown as a value. */
export function showRoll({ rules, rolls, attacks }: Card, name: string, voice: Voice): string | undefined {
  if (bonusRollNamed(rules, name) !== undefined) return undefined;
  const roll = `&${name}=${rolls.get(name)}`;
  const attack = attacks?.get(name) ?? {};
  const { bonus, lethality } = attack;
  const means = rules.sheet?.means?.(attack, voice);
  if (means !== undefined) return noted(voice, roll, [means]);
  if (bonus !== undefined) return voice.say(stText.toHit, { roll, bonus: signed(bonus) });
  return lethality === undefined ? roll : voice.say(stText.lethal, { roll, rating: lethality });
}

export function showNote(card: Card, typed: string, voice: Voice): string | undefined {
  if (card.notes === undefined) return undefined;
  const name = noteName(card, typed);
  const text = card.notes.get(name);
  return text && voice.say(stText.note, { name: noteLabel(card.rules, name, voice), text });
}

/** One value, saved roll or note, by any of its names. Undefined if the card has nothing for it. */
export function showValue(card: Card, typed: string, voice: Voice): string | undefined {
  const roll = savedRollName(card, typed.replace(/^[&＆]/, ""));
  const found = lookUp(card, typed);
  const saved = roll === undefined ? undefined : showRoll(card, roll, voice);
  if (saved !== undefined) {
    // An attack has its chance and its damage under one name.
    const chance = found?.source === "set" ? showHeld(card, found.name, voice) : undefined;
    return chance === undefined ? saved : chance + voice.say(sheetText.gap) + saved;
  }
  const held = showHeld(card, roll ?? found?.name ?? findTerm(card.rules, typed)?.name ?? typed, voice);
  if (held !== undefined) return held;
  if (found !== undefined) return withName(card, found.name, found.value, voice) + voice.say(sheetText.base);
  return card.rules.sheet?.total?.(card, typed, voice) ?? showNote(card, typed, voice);
}

function row(card: Card, names: readonly string[], voice: Voice): string {
  return names.flatMap((name) => showHeld(card, name, voice) ?? []).join(voice.say(sheetText.gap));
}

/** A maximum is shown with its value, unless it is a ceiling. That is shown by itself, and only if it was set. */
function standsAlone({ rules, values }: Card, name: string): boolean {
  if (!name.endsWith(MAXIMUM)) return true;
  return values.has(name) && rules.ceilings?.has(name.slice(0, -MAXIMUM.length)) === true;
}

/** The terms that are neither characteristics nor skills, such as hit points. */
export function showVitals(card: Card, voice: Voice): string {
  const names = termsOf(card.rules).flatMap(({ kind, name }) =>
    kind === "other" && standsAlone(card, name) ? name : [],
  );
  return row(card, names, voice);
}

/** The trained skills from the best down, then the player's own values, then a count of the skills left out. */
function plainSkillRows(card: Card, ownRow: string, least: number, voice: Voice): string[] {
  const set = termsOf(card.rules).flatMap(({ kind, name, base }) => {
    const value = kind === "skill" ? setOrDerived(card, name) : undefined;
    return value === undefined ? [] : [{ name, value, base }];
  });
  const trained = set.filter(({ value, base }) => value !== base).sort((a, b) => b.value - a.value);
  const names = trained.flatMap(({ name, value }) => (value >= least ? name : []));
  const count = set.length - trained.length;
  return [row(card, names, voice), ownRow, count > 0 ? voice.say(sheetText.untrained, { count }) : ""];
}

/** The whole card, a line for each kind of value. Skills and the player's own values below `least` are left out. */
export function showSheet(card: Card, voice: Voice, least?: number): string[] {
  return sheetFields(card, voice, least).flatMap(({ value }) => value.split("\n"));
}

/** The lines of `showSheet` under their headings. */
export function sheetFields(card: Card, voice: Voice, least = Number.NEGATIVE_INFINITY): Field[] {
  const { rules } = card;
  const gap = voice.say(sheetText.gap);
  const characteristics = termsOf(rules).flatMap(({ kind, name }) => (kind === "characteristic" ? name : []));
  const ownRow = [...card.values]
    .filter(([name, value]) => value >= least && termByKey(rules, name) === undefined && !rules.sheet?.isInRows?.(name))
    .map(([name, value]) => rules.sheet?.value?.(card, name, voice) ?? `${name} ${value}`)
    .join(gap);
  const skillRows = rules.sheet?.skillRows?.(card, voice).map((items) => items.join(gap));
  const isVital = (name: string): boolean =>
    bonusRollNamed(rules, name) !== undefined && findTerm(rules, name) !== undefined;
  const field = (heading: Message, ...lines: readonly string[]): Field => ({
    name: voice.say(heading),
    value: lines.filter((line) => line !== "").join("\n"),
  });
  const { parts } = sheetText;
  return [
    field(parts.characteristics, row(card, characteristics, voice)),
    field(parts.vitals, showVitals(card, voice)),
    field(
      parts.skills,
      ...(skillRows === undefined ? plainSkillRows(card, ownRow, least, voice) : [...skillRows, ownRow]),
    ),
    field(
      parts.rolls,
      [...card.rolls]
        .flatMap(([name, notation]) => (isVital(name) ? [] : (showRoll(card, name, voice) ?? `&${name}=${notation}`)))
        .join(gap),
    ),
    field(
      parts.notes,
      ...[...(card.notes ?? [])].map(([name, text]) =>
        voice.say(stText.note, { name: noteLabel(rules, name, voice), text }),
      ),
      // An export of another game can bring these along, so they are shown on whichever card holds them.
      card.majorWound ? voice.say(sheetText.majorWound) : "",
      card.deathSaves ? voice.say(sheetText.deathSaves, card.deathSaves) : "",
    ),
  ].filter(({ value }) => value !== "");
}
