import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { fold } from "../../../text/fold.ts";
import { type Args, ON_A_CARD } from "../command-traits.ts";
import { requireGame, type Sheet, sheetOf } from "../sheet.ts";
import { slotHelp, slotLabels, slotText } from "./messages.ts";
import { restoredSlots, type Slots, slotsOf, withSlots } from "./slots.ts";

function adjusted(slots: readonly Slots[], level: number, by: number): Slots[] {
  const held = slots.find((each) => each.level === level) ?? { level, left: 0, max: 0 };
  const left = held.left + by;
  if (left < 0 || (by > 0 && left > held.max)) throw refusal(slotText.outOfRange, { ...held });
  return slots.map((each) => (each === held ? { ...held, left } : each));
}

function edited(text: string, { card }: Sheet): Slots[] {
  const slots = slotsOf(card);
  if (text === "rest") return restoredSlots(card);
  if (text === "clr") return [];
  if (/^init ?\d{1,2}(?: \d{1,2}){0,8}$/.test(text)) {
    return (text.match(/\d+/g) ?? []).map(Number).map((max, index) => ({ level: index + 1, left: max, max }));
  }
  const set = /^set ?([1-9]) (\d{1,2})$/.exec(text);
  if (set !== null) {
    const [level, max] = [Number(set[1]), Number(set[2])];
    return [...slots.filter((each) => each.level !== level), { level, left: max, max }];
  }
  const change = /^([1-9]) ?([+-]) ?(\d{1,2})$/.exec(text);
  if (change === null) throw refusal(slotText.usage);
  return adjusted(slots, Number(change[1]), Number(`${change[2]}${change[3]}`));
}

function tidy(text: string): string {
  return fold(text)
    .replace(/[\s,、环環]+/g, " ")
    .trim();
}

function show({ context: { voice }, who }: Sheet, slots: readonly Slots[]): string {
  const rows = slots.map((each) => voice.say(slotText.row, { ...each }));
  return [voice.say(slotText.title, { who }), ...(rows.length > 0 ? rows : [voice.say(slotText.none)])].join("\n");
}

function save(sheet: Sheet, slots: readonly Slots[]): Outcome {
  const { context, player } = sheet;
  requireMayChange(context, player);
  const card = withSlots(sheet.card, slots);
  return { reply: show(sheet, slotsOf(card)), changes: saveCard(context, player, card) };
}

export const spellSlots = defineCommand({
  ...ON_A_CARD,
  words: ["ss", "法术位"],
  family: "dnd",
  help: slotHelp.slots,
  slash: [
    slashForm({
      name: "slots",
      label: slotLabels.slots,
      options: { change: { type: "text", label: slotLabels.change } },
      toText: ({ change }): string => spaced(".ss", change),
    }),
  ],
  run({ text, person }: Args, context: Context): Outcome {
    const sheet = sheetOf(context, person);
    requireGame(sheet);
    return text === "" ? { reply: show(sheet, slotsOf(sheet.card)) } : save(sheet, edited(tidy(text), sheet));
  },
});

export const cast = defineCommand({
  ...ON_A_CARD,
  words: ["cast"],
  family: "dnd",
  help: slotHelp.cast,
  slash: [
    slashForm({
      name: "cast",
      label: slotLabels.cast,
      options: { level: { type: "text", label: slotLabels.level, required: true } },
      toText: ({ level }): string => spaced(".cast", level),
    }),
  ],
  run({ text, person }: Args, context: Context): Outcome {
    const level = tidy(text);
    if (!/^[1-9]$/.test(level)) throw refusal(slotText.castUsage);
    const sheet = sheetOf(context, person);
    requireGame(sheet);
    const slots = slotsOf(sheet.card);
    if (slots.length === 0) throw refusal(slotText.none);
    return save(sheet, adjusted(slots, Number(level), -1));
  },
});
