import type { Card } from "../../cards/card.ts";
import type { GameSystem, InitiativeBonus } from "../../core/game-system.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { D20_KEYS } from "./card/bonuses.ts";
import { characterCardText } from "./card/messages.ts";
import { characterCard } from "./card/rules.ts";
import { abilityCheck } from "./check/check.ts";
import { checkCommands } from "./check/commands.ts";
import { d20Help, d20Labels, edgeChoices, suggestionNames } from "./check/help.ts";
import { inspire } from "./check/inspire.ts";
import { d20OddsText, d20Refusals, d20Text } from "./check/messages.ts";
import { deathSave } from "./health/death-save.ts";
import { longRest } from "./health/long-rest.ts";
import { healthHelp, healthLabels, healthText, tallyChoices } from "./health/messages.ts";
import {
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
import { cast, spellSlots } from "./resources/commands.ts";
import { slotHelp, slotLabels, slotText } from "./resources/messages.ts";
import { modifierOf } from "./rules/abilities.ts";
import { D20_SIDES } from "./rules/judge.ts";
import { scores } from "./scores.ts";
import { karmicSetting, naturalsSetting } from "./settings.ts";
import { spellDc } from "./spell-dc.ts";

function initiative({ values }: Card, who: string): InitiativeBonus {
  const total = values.get(D20_KEYS.initiative);
  if (total !== undefined) return { modifier: total };
  const dex = values.get("敏捷");
  return dex === undefined
    ? { modifier: undefined, note: phrase(gameText.noDex, { name: who }) }
    : { modifier: modifierOf(dex) };
}

export const dnd5e: GameSystem = {
  id: characterCard.game,
  title: gameText.title,
  shortTitle: gameText.shortTitle,
  names: ["dnd5e", "d&d", "5e"],
  defaultDie: D20_SIDES,
  seat: "d20",
  card: characterCard,
  nameplate: "{name} HP{生命值}/{生命值上限} AC{护甲等级} DC{dc} PP{pp}",
  check: abilityCheck,
  claimsCheckWords: true,
  effects: ({ die }: Settings): Phrase => phrase(gameText.effects, { die }),
  initiative,
  commands: [...checkCommands, spellDc, inspire, deathSave, longRest, spellSlots, cast, scores],
  familyOrder: ["dnd", "check"],
  settings: [naturalsSetting, karmicSetting],
  messages: [
    gameText,
    characterCardText,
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
    scoresText,
    scoresHelp,
    scoresLabels,
  ],
};
