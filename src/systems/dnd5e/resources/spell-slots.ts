import type { Card } from "../../../cards/card.ts";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { noted } from "../../../core/messages/punctuation.ts";
import { splitAtReason } from "../../../core/phrases/reason.ts";
import { refusal } from "../../../core/refusal.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption, spellReason } from "../../../core/slash-options.ts";
import { fold } from "../../../text/fold.ts";
import { type Pact, type Pool, pactOf, poolsOf, refilled, SLOTS, withPact, withPools } from "../card/pools.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { requireGame, type Sheet, saveSheet, sheetOf } from "../sheet.ts";
import { slotHelp, slotLabels, slotText } from "./messages.ts";
import { restLabels } from "./rest-messages.ts";

const NUMERALS = "一二三四五六七八九";
const LONGEST_TYPED = 200;
/** A level, how many slots of it if not one, and then the spell's name. */
const CASTING =
  /^(?:lv|l|level )?([1-9]|[一二三四五六七八九](?=环))(?: ?环|st|nd|rd|th|(?![a-z\d.]))(?: {1,3}(\d{1,2})(?= |$))?(?! {0,3}[-+\d])/;

function inDigits(folded: string): string {
  return folded.replace(/[一二三四五六七八九]/g, (numeral) => ` ${NUMERALS.indexOf(numeral) + 1}`);
}

function adjusted(slots: readonly Pool[], level: number, by: number): Pool[] {
  const held = slots.find(({ size }) => size === level) ?? { size: level, left: 0, max: 0 };
  const left = held.left + by;
  if (left < 0 || (by > 0 && left > held.max)) throw refusal(slotText.outOfRange, { ...held, level });
  return slots.map((each) => (each === held ? { ...held, left } : each));
}

function edited(text: string, slots: readonly Pool[]): Pool[] {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (/^(?:rest|reset|恢复)$/.test(text)) return refilled(slots);
  if (/^(?:clr|clear|清空|清除)$/.test(text)) return [];
  if (/^(?:init|初始化) ?\d{1,2}(?: \d{1,2}){0,8}$/.test(text))
    return numbers.map((max, at) => ({ size: at + 1, left: max, max }));
  if (/^(?:set|设置) ?[1-9] \d{1,2}(?: [1-9] \d{1,2}){0,8}$/.test(text)) {
    const given = new Map(numbers.flatMap((size, at) => (at % 2 === 0 ? [[size, numbers[at + 1] ?? 0] as const] : [])));
    return [
      ...slots.filter(({ size }) => !given.has(size)),
      ...[...given].map(([size, max]) => ({ size, left: max, max })),
    ];
  }
  if (!/^[1-9] ?[-+] ?\d{1,2}(?: [1-9] ?[-+] ?\d{1,2}){0,8}$/.test(text)) throw refusal(slotText.usage);
  return [...text.matchAll(/(\d) ?([-+]) ?(\d+)/g)].reduce(
    (now, [, level, sign, count]) => adjusted(now, Number(level), Number(`${sign}${count}`)),
    [...slots],
  );
}

/** A warlock's slots move up as they gain levels. Slots that the new level already has are taken to include them. */
function withNewPact(card: Card, pact: Pact): Card {
  const old = pactOf(card);
  const held = poolsOf(card, SLOTS);
  const max = Math.max(pact.count, held.find(({ size }) => size === pact.level)?.max ?? 0);
  const others = held.flatMap((pool) => {
    const kept = pool.max - (pool.size === old?.level ? old.count : 0);
    return pool.size === pact.level ? [] : { ...pool, left: Math.min(pool.left, kept), max: kept };
  });
  return withPact(withPools(card, SLOTS, [...others, { size: pact.level, left: max, max }]), pact);
}

function withEdit(card: Card, typed: string): Card {
  const text = inDigits(fold(typed.slice(0, LONGEST_TYPED)))
    .replace(/\b(?:lv|l)(?=\d)|[\s,、/:=环]+/g, " ")
    .replace(/ +/g, " ")
    .trim();
  const [, level, count] = /^(?:pact|契约) ?([1-9]) (\d{1,2})$/.exec(text) ?? [];
  if (level !== undefined) return withNewPact(card, { level: Number(level), count: Number(count) });
  const after = withPools(card, SLOTS, edited(text, poolsOf(card, SLOTS)));
  return withPact(after, pactOf(after));
}

function show({ context: { voice }, who }: Sheet, card: Card): string {
  const pact = pactOf(card);
  const rows = poolsOf(card, SLOTS).map(({ size, left, max }) => {
    const notes = size === pact?.level ? [voice.say(slotText.pact, { count: pact.count })] : [];
    return noted(voice, voice.say(slotText.row, { level: size, left, max }), notes);
  });
  return [voice.say(slotText.title, { who }), ...(rows.length > 0 ? rows : [voice.say(slotText.none)])].join("\n");
}

export const spellSlots = defineCommand({
  ...ON_A_CARD,
  words: ["ss", "dss", "spellslots", "法术位"],
  family: "dnd",
  help: slotHelp.slots,
  slash: [
    slashForm({
      name: "rest",
      label: restLabels.rest,
      sub: { name: "slots", label: slotLabels.slots },
      options: { change: { type: "text", label: slotLabels.change }, player: playerOption },
      toText: ({ change, player }): string => spaced(".ss", change, player),
    }),
  ],
  run({ text, person }: Args, context: Context): Outcome {
    const sheet = sheetOf(context, person);
    requireGame(sheet);
    if (/^(?:show|list|查看)?$/.test(fold(text))) return { reply: show(sheet, sheet.card) };
    const card = withEdit(sheet.card, text);
    return { reply: show(sheet, card), changes: saveSheet(sheet, card) };
  },
});

export const cast = defineCommand({
  ...ON_A_CARD,
  words: ["cast", "dcast", "施法"],
  family: "dnd",
  help: slotHelp.cast,
  slash: [
    slashForm({
      name: "cast",
      label: slotLabels.cast,
      options: {
        level: { type: "integer", label: slotLabels.level, min: 1, max: 9, required: true },
        spell: { type: "text", label: slotLabels.spell },
        player: playerOption,
      },
      toText: ({ level, spell, player }): string => spaced(".cast", level, player, spellReason(spell)),
    }),
  ],
  run({ text, person }: Args, context: Context): Outcome {
    const { command, reason } = splitAtReason(text);
    const [whole, numeral = "", count = "1"] = CASTING.exec(fold(command)) ?? [];
    if (whole === undefined || Number(count) === 0) throw refusal(slotText.castUsage);
    const level = Number(inDigits(numeral));
    const sheet = sheetOf(context, person);
    requireGame(sheet);
    const before = poolsOf(sheet.card, SLOTS);
    if (before.length === 0) throw refusal(slotText.none);
    const after = adjusted(before, level, -Number(count));
    const { left = 0, max = 0 } = after.find(({ size }) => size === level) ?? {};
    const { voice, unread } = context;
    const spell = unread.reason(spaced(command.slice(whole.length), reason).trim());
    const heading = noted(voice, voice.say(slotText.casts, { who: sheet.who }), spell === "" ? [] : [spell]);
    return {
      reply: `${heading}\n${voice.say(slotText.spent, { level, before: left + Number(count), left, max })}`,
      changes: saveSheet(sheet, withPools(sheet.card, SLOTS, after)),
    };
  },
});
