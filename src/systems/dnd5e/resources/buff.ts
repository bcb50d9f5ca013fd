import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import { notationNames } from "../../../cards/notation-names.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import type { Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import { noted } from "../../../core/messages/punctuation.ts";
import { definePartyCommand, forSeveral } from "../../../core/party/index.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { findSubcommand } from "../../../core/subcommand.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { parse } from "../../../dice/parse.ts";
import { render } from "../../../dice/render.ts";
import { clip } from "../../../text/clip.ts";
import { fold } from "../../../text/fold.ts";
import { signed } from "../../../text/signed.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { ARMOUR_CLASS, buffed, buffLabel, buffName, buffOn, isBuff, keepsDice, showBuffs } from "../card/buffs.ts";
import { characterCard } from "../card/rules.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { HIGHEST_SCORE, isAbility } from "../rules/abilities.ts";
import { requireGame, type Sheet, saveSheet, sheetOf } from "../sheet.ts";
import { buffHelp, buffLabels, buffText } from "./buff-messages.ts";

const WORDS = {
  show: ["show", "list", "查看"],
  remove: ["del", "delete", "rm", "remove", "删除"],
  clear: ["clr", "clear", "清空", "清除"],
} as const;

const LONGEST_TYPED = 200;
const LONGEST_QUOTED = 30;
const MOST_TEMPORARY_HP = 9999;
/** More than this, given with no sign, is far likelier the new score than what to add to it. */
const LARGEST_UNSIGNED = 10;
const TEMPORARY_HP = D20_KEYS.temporaryHp;
/** A name, `:` or `=` if the buff is replaced, and a sum of numbers and dice. */
const ENTRY =
  /[ ,;、]*(\p{L}[\p{L} ]{0,24}?) ?([:=] ?)?([-+]? ?\d{0,4}d?\d{1,4}(?: ?[-+] ?\d{0,4}d?\d{1,4}){0,3})(?![\d.]|d\d)/uy;

interface TypedBuff {
  readonly name: string;
  readonly adds: boolean;
  /** It always starts with a sign. */
  readonly notation: string;
}

/** A buff on hit points is temporary hit points, which damage takes first. */
function nameOf(typed: string): string {
  const term = findTerm(characterCard, typed)?.name;
  if (term === D20_KEYS.hp || term === TEMPORARY_HP) return TEMPORARY_HP;
  const name = buffName(typed);
  if (name !== undefined) return name;
  throw refusal(term === undefined ? buffText.unknown : buffText.notBuffed, { name: clip(typed, LONGEST_QUOTED) });
}

function readEntries(folded: string): TypedBuff[] {
  const entries: TypedBuff[] = [];
  for (ENTRY.lastIndex = 0; ENTRY.lastIndex < folded.length; ) {
    const [, typed, colon, amount = ""] = ENTRY.exec(folded) ?? [];
    if (typed === undefined) throw refusal(buffText.usage);
    const [name, sum] = [nameOf(typed), amount.replaceAll(" ", "")];
    const hasSign = /^[-+]/.test(sum);
    if (!hasSign && (isAbility(name) || name === ARMOUR_CLASS) && Number(sum) > LARGEST_UNSIGNED)
      throw refusal(buffText.scoreOrBonus, { name: typed, number: sum });
    entries.push({ name, adds: hasSign && colon === undefined, notation: hasSign ? sum : `+${sum}` });
  }
  return entries;
}

function withBuff(card: Card, name: string, notation: string | undefined): Card {
  if (name === TEMPORARY_HP) {
    const values = new Map(card.values).set(name, Number(notation ?? 0));
    if (Number(notation ?? 0) <= 0) values.delete(name);
    return { ...card, values };
  }
  const buffs = new Map(card.buffs).set(name, notation ?? "");
  if (notation === undefined || Number(notation) === 0) buffs.delete(name);
  return { ...card, buffs: buffs.size > 0 ? buffs : undefined };
}

/** Adds up the numbers and keeps the dice, since a buff on a skill or a kind of roll is rolled each time. */
function joined(held: string | undefined, { adds, notation }: TypedBuff): string {
  const terms = `${(adds && held) || ""}${notation}`.match(/[-+][^-+]+/g) ?? [];
  const sum = sumBy(terms, (term) => Number(term) || 0);
  const dice = terms.filter((term) => term.includes("d")).join("");
  return sum === 0 && dice !== "" ? dice : dice + signed(sum);
}

function apply(card: Card, entry: TypedBuff, { dice, voice }: Context): { card: Card; line: string } {
  const { name, adds, notation } = entry;
  const label = buffLabel(name, voice);
  const tooLarge = refusal(buffText.outOfRange, { name: label });
  if (keepsDice(name)) {
    const after = joined(card.buffs?.get(name), entry);
    if (!isBuff(name, after)) throw tooLarge;
    return { card: withBuff(card, name, after), line: `${label} ${after}` };
  }
  const isScore = isAbility(name) || name === ARMOUR_CLASS;
  if (isScore && !card.values.has(name)) throw refusal(buffText.noValue, { name: label });
  const rolled = evaluate(parse(notation.replace(/^\+/, ""), notationNames(card)), dice);
  const held = name === TEMPORARY_HP ? (card.values.get(name) ?? 0) : buffOn(card, name);
  const amount = signed((adds ? held : 0) + rolled.total);
  const after = withBuff(card, name, amount);
  const [was = 0, now = 0] = [buffed(card, name), buffed(after, name)];
  const fits = name === TEMPORARY_HP ? now <= MOST_TEMPORARY_HP : isBuff(name, amount);
  if (!fits || (isScore && now < 0) || (isAbility(name) && now > HIGHEST_SCORE)) throw tooLarge;
  const line = isScore || name === TEMPORARY_HP ? `${label} ${was} → ${now}` : `${label} ${amount}`;
  return { card: after, line: noted(voice, line, notation.includes("d") ? [render(rolled, rollWords(voice))] : []) };
}

function heldNames({ buffs, values }: Card): string[] {
  return [...(buffs?.keys() ?? []), ...((values.get(TEMPORARY_HP) ?? 0) > 0 ? [TEMPORARY_HP] : [])];
}

function summary(card: Card, { context: { voice } }: Sheet): string {
  const points = card.values.get(TEMPORARY_HP) ?? 0;
  const lines = [showBuffs(card, voice), points > 0 && `${buffLabel(TEMPORARY_HP, voice)} ${points}`];
  return lines.filter(Boolean).join("\n") || voice.say(buffText.none);
}

function remove(sheet: Sheet, names: readonly string[]): Outcome {
  const { voice } = sheet.context;
  const labelOf = (name: string): string => buffLabel(name, voice);
  const absent = names.filter((name) => !heldNames(sheet.card).includes(name));
  if (absent.length > 0) throw refusal(buffText.notHeld, { names: absent.map(labelOf) });
  if (names.length === 0) return { reply: `${sheet.who} · ${voice.say(buffText.none)}` };
  const card = names.reduce((now, name) => withBuff(now, name, undefined), sheet.card);
  const ended = voice.say(buffText.ended, { who: sheet.who, names: names.map(labelOf) });
  return { reply: `${ended}\n${summary(card, sheet)}`, changes: saveSheet(sheet, card) };
}

function namesToRemove(folded: string): string[] {
  if (folded === "") throw refusal(buffText.usage);
  const parts = folded
    .split(/[,;、]/)
    .flatMap((part) => (buffName(part) || findTerm(characterCard, part) ? part : part.split(" ")));
  return [...new Set(parts.filter((part) => part !== "").map(nameOf))];
}

function run({ text, person }: Args, context: Context): Outcome {
  if (text.length > LONGEST_TYPED) throw refusal(buffText.usage);
  const sheet = sheetOf(context, person);
  requireGame(sheet);
  const folded = fold(text).replace(/\s+/g, " ");
  const { name: action = folded === "" ? "show" : "set", rest = "" } = findSubcommand(folded, WORDS) ?? {};
  if (action === "remove") return remove(sheet, namesToRemove(rest));
  if (rest !== "") throw refusal(buffText.usage);
  if (action === "show") return { reply: `${sheet.who} · ${summary(sheet.card, sheet)}` };
  if (action === "clear") return remove(sheet, heldNames(sheet.card));
  requireMayChange(context, sheet.player);
  let { card } = sheet;
  const lines = readEntries(folded).map((entry) => {
    const applied = apply(card, entry, context);
    card = applied.card;
    return applied.line;
  });
  return { reply: context.voice.say(buffText.changed, { who: sheet.who, lines }), changes: saveSheet(sheet, card) };
}

export const buff = definePartyCommand<Args>({
  ...ON_A_CARD,
  words: ["buff", "dbuff", "增益"],
  family: "dnd",
  help: buffHelp.buff,
  slash: [
    slashForm({
      name: "buff",
      label: buffLabels.buff,
      options: { change: { type: "text", label: buffLabels.change }, player: playerOption },
      toText: ({ change, player }): string => spaced(".buff", change, player),
    }),
  ].map(forSeveral),
  run,
});
