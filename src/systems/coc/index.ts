import type { GameSystem } from "../../core/game-system.ts";
import { CARDS } from "../../core/section.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { agentCard, INVESTIGATOR_FORMATS, investigatorCard, percentileGame, ruleSetting } from "../percentile/index.ts";
import { newInvestigators } from "./creation.ts";
import { creditRating } from "./credit/credit.ts";
import { creditHelp, creditLabels, creditText } from "./credit/messages.ts";
import { cthulhuText, investigatorText } from "./messages.ts";

export { cthulhuWeapons } from "./weapons/index.ts";

export const callOfCthulhu: GameSystem = {
  ...percentileGame,
  id: "coc",
  title: cthulhuText.title,
  shortTitle: cthulhuText.shortTitle,
  names: ["coc7", "coc7e"],
  card: investigatorCard,
  cardCommand: { words: ["cst"], minor: true, section: CARDS, help: cthulhuText.cst },
  files: INVESTIGATOR_FORMATS,
  nameplate: "{name} SAN{理智} HP{生命值}/{生命值上限} DEX{敏捷}",
  mostUsed: ["ra", "rav", "rah", "sc", "ti", "en", "coc", "setcoc", "dmg", "fi", "npc", "hp", "kp", "kcd"],
  commands: [creditRating, newInvestigators],
  messages: [cthulhuText, investigatorText, creditText, creditHelp, creditLabels],
  // A group that sets only Delta Green's house rule expects its new cards to be agents.
  playedAs: (settings: Settings): string | undefined =>
    settings.get(ruleSetting) === "DG" ? agentCard.game : undefined,
};
