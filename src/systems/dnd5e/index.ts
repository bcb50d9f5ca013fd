import type { Card } from "../../cards/card.ts";
import type { GameSystem, InitiativeBonus } from "../../core/game-system.ts";
import { type Phrase, phrase, type Voice } from "../../core/messages/voice.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { openCheck } from "../../features/checks/index.ts";
import { D20_KEYS } from "./card/bonuses.ts";
import { buffOn, showBuffs } from "./card/buffs.ts";
import { characterLayoutText } from "./card/layout-messages.ts";
import { characterCardText } from "./card/messages.ts";
import { characterCard } from "./card/rules.ts";
import { abilityCheck } from "./check/check.ts";
import { checkCommands } from "./check/commands.ts";
import { d20Help, d20Labels, edgeChoices, suggestionNames } from "./check/help.ts";
import { inspire } from "./check/inspire.ts";
import { d20OddsText, d20Refusals, d20Text } from "./check/messages.ts";
import { D20_SECTION } from "./command-traits.ts";
import { conditionNames, fightLabels, fightText } from "./fight/messages.ts";
import { d20Fight } from "./fight/rules.ts";
import { CHARACTER_FORMATS } from "./files/formats.ts";
import { characterFileText } from "./files/messages.ts";
import { deathSave } from "./health/death-save.ts";
import { healthHelp, healthLabels, healthText, tallyChoices } from "./health/messages.ts";
import {
  cardHelp,
  castingChoices,
  gameText,
  inspireHelp,
  inspireLabels,
  inspireText,
  scoresHelp,
  scoresLabels,
  scoresText,
  spellDcHelp,
  spellDcLabels,
  spellDcText,
} from "./messages.ts";
import { buff } from "./resources/buff.ts";
import { buffHelp, buffLabels, buffText } from "./resources/buff-messages.ts";
import { hitDice } from "./resources/hit-dice.ts";
import { longRest } from "./resources/long-rest.ts";
import { slotHelp, slotLabels, slotText } from "./resources/messages.ts";
import { restHelp, restLabels, restText } from "./resources/rest-messages.ts";
import { shortRest } from "./resources/short-rest.ts";
import { cast, spellSlots } from "./resources/spell-slots.ts";
import { modifierOf } from "./rules/abilities.ts";
import { D20_SIDES } from "./rules/judge.ts";
import { scores } from "./scores.ts";
import { karmicSetting, naturalsSetting, restSetting } from "./settings.ts";
import { spellDc } from "./spell-dc.ts";

function initiative(card: Card, who: string): InitiativeBonus {
  const [total, dex] = [card.values.get(D20_KEYS.initiative), card.values.get("敏捷")];
  const own = total ?? (dex === undefined ? undefined : modifierOf(dex));
  if (own === undefined) return { modifier: undefined, note: phrase(gameText.noDex, { name: who }) };
  const quickened = dex === undefined ? 0 : modifierOf(dex + buffOn(card, "敏捷")) - modifierOf(dex);
  const modifier = own + quickened + buffOn(card, D20_KEYS.initiative);
  const buffs = ["敏捷", D20_KEYS.initiative].filter((name) => buffOn(card, name) !== 0);
  return buffs.length === 0
    ? { modifier }
    : { modifier, note: (voice: Voice): string => showBuffs(card, voice, buffs) ?? "" };
}

export const dnd5e: GameSystem = {
  id: characterCard.game,
  title: gameText.title,
  shortTitle: gameText.shortTitle,
  names: ["dnd5e", "d&d", "5e"],
  defaultDie: D20_SIDES,
  mostUsed: ["check", "save", "atk", "ds", "rest", "longrest", "cast", "ri", "npc", "as", "hp", "aoe", "cond", "conc"],
  seat: "d20",
  card: characterCard,
  files: CHARACTER_FORMATS,
  nameplate: "{name} HP{生命值}/{生命值上限} AC{护甲等级} DC{dc} PP{pp}",
  cardCommand: { words: ["dst"], minor: true, section: D20_SECTION, help: cardHelp.dst },
  check: abilityCheck,
  combat: d20Fight,
  claimsCheckWords: true,
  effects: ({ die }: Settings): Phrase => phrase(gameText.effects, { die }),
  initiative,
  commands: [
    ...checkCommands,
    openCheck(abilityCheck, {
      section: D20_SECTION,
      family: "check",
      slash: [],
      words: ["drc"],
      minor: true,
      help: cardHelp.drc,
    }),
    spellDc,
    inspire,
    deathSave,
    shortRest,
    longRest,
    hitDice,
    spellSlots,
    cast,
    buff,
    scores,
  ],
  familyOrder: ["dnd", "check"],
  settings: [naturalsSetting, karmicSetting, restSetting],
  messages: [
    gameText,
    characterCardText,
    characterFileText,
    characterLayoutText,
    d20Text,
    d20Refusals,
    d20OddsText,
    d20Help,
    d20Labels,
    edgeChoices,
    suggestionNames,
    spellDcText,
    spellDcHelp,
    spellDcLabels,
    castingChoices,
    inspireText,
    inspireHelp,
    inspireLabels,
    healthText,
    healthHelp,
    healthLabels,
    tallyChoices,
    slotText,
    slotHelp,
    slotLabels,
    restText,
    restHelp,
    restLabels,
    buffText,
    buffHelp,
    buffLabels,
    cardHelp,
    fightText,
    fightLabels,
    conditionNames,
    scoresText,
    scoresHelp,
    scoresLabels,
  ],
};
