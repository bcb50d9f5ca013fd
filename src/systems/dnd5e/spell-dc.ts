import { findTerm } from "../../cards/vocabulary.ts";
import { defineCommand, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { playerOption } from "../../core/slash-options.ts";
import { signed } from "../../text/signed.ts";
import { attackParts, buffsIn, SPELL_DC_BASE, spellSaveDc, totalOf } from "./card/bonuses.ts";
import { showBuffs } from "./card/buffs.ts";
import { characterCard } from "./card/rules.ts";
import { d20Refusals } from "./check/messages.ts";
import { requireCasting, wearsUnproficientArmour } from "./check/plan.ts";
import { assumptions, showParts } from "./check/working.ts";
import { type Args, ON_A_CARD } from "./command-traits.ts";
import { castingChoices, spellDcHelp, spellDcLabels, spellDcText } from "./messages.ts";
import { type Ability, isAbility } from "./rules/abilities.ts";
import { sheetOf } from "./sheet.ts";

function namedAbility(text: string): Ability {
  const name = findTerm(characterCard, text)?.name;
  if (name === undefined || !isAbility(name)) throw refusal(spellDcText.usage);
  return name;
}

function run({ text, person }: Args, context: Context): Outcome {
  const { voice } = context;
  const sheet = sheetOf(context, person);
  const ability = text === "" ? requireCasting(sheet) : namedAbility(text);
  const parts = attackParts(sheet.card, ability);
  const lines = [
    voice.say(spellDcText.saveDc, {
      who: sheet.who,
      working: `${SPELL_DC_BASE}${showParts(parts, voice)} = ${spellSaveDc(sheet.card, ability)}`,
    }),
    voice.say(spellDcText.attackBonus, { bonus: signed(totalOf(parts)) }),
    ...[showBuffs(sheet.card, voice, buffsIn(parts)) ?? []].flat(),
    ...assumptions(parts, sheet.needsGame, voice),
    ...(wearsUnproficientArmour(sheet.card) ? [voice.say(d20Refusals.cannotCast)] : []),
  ];
  return { reply: lines.join("\n") };
}

export const spellDc = defineCommand({
  ...ON_A_CARD,
  words: ["spelldc", "法术dc"],
  family: "check",
  help: spellDcHelp.spellDc,
  slash: [
    slashForm({
      name: "spelldc",
      label: spellDcLabels.spellDc,
      options: {
        ability: { type: "choice", label: spellDcLabels.ability, choices: castingChoices },
        player: playerOption,
      },
      toText: ({ ability, player }): string => spaced(".spelldc", player, ability),
    }),
  ],
  run,
});
