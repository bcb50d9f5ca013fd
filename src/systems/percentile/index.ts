import type { Feature } from "../../core/feature.ts";
import { percentileCardText } from "./card/messages.ts";
import { bonusCheck, checkInAnyGame, hiddenSkillCheck, skillCheck } from "./check/commands.ts";
import { checkHelp, checkLabels, checkText, difficultyChoices } from "./check/messages.ts";
import { checkOddsText } from "./check/odds-messages.ts";
import { targetText } from "./check/target-messages.ts";
import { chase } from "./combat/chase.ts";
import { fight, rolledFight } from "./combat/fight.ts";
import { rosterHelp, rosterLabels, rosterText } from "./combat/messages.ts";
import { creationLabels, creationText } from "./creation/messages.ts";
import { growth } from "./growth/growth.ts";
import { growthHelp, growthLabels, growthText } from "./growth/messages.ts";
import { houseRule } from "./house-rule/house-rule.ts";
import { houseRuleHelp, houseRuleLabels, houseRuleText, ruleNames } from "./house-rule/messages.ts";
import { ruleSetting } from "./house-rule/setting.ts";
import { percentileText } from "./messages.ts";
import { opposedHelp, opposedLabels, opposedText } from "./opposed/messages.ts";
import { opposedCheck } from "./opposed/opposed.ts";
import { fixationText } from "./sanity/fixations.ts";
import { madness } from "./sanity/madness.ts";
import { madnessHelp, madnessLabels, madnessText } from "./sanity/madness-messages.ts";
import { sanityHelp, sanityLabels, sanityText } from "./sanity/messages.ts";
import { sanityCheck } from "./sanity/sanity.ts";
import { luck, push } from "./second-chance/commands.ts";
import { secondChanceHelp, secondChanceLabels, secondChanceText } from "./second-chance/messages.ts";

export { agentCard } from "./card/agent.ts";
export { investigatorCard } from "./card/investigator.ts";
export { BREAKING_POINT, DB, derivedDamageBonus, SAN } from "./card/values.ts";
export { LONGEST_EXCERPT } from "./check/cursor.ts";
export { findSkill } from "./check/skills.ts";
export { creationCommand } from "./creation/creation.ts";
export { HOW_TO_KEEP } from "./creation/messages.ts";
export { percentileGame } from "./game.ts";
export { ruleInForce, ruleSetting } from "./house-rule/setting.ts";
export { CTHULHU } from "./messages.ts";
export { isAgentStat, requireCard } from "./percentile-card.ts";

/** The commands that Call of Cthulhu and Delta Green share. */
export const percentile: Feature = {
  id: "percentile",
  commands: [
    skillCheck,
    checkInAnyGame,
    bonusCheck,
    opposedCheck,
    hiddenSkillCheck,
    push,
    luck,
    houseRule,
    sanityCheck,
    madness,
    growth,
  ],
  messages: [
    percentileCardText,
    checkText,
    checkHelp,
    checkLabels,
    difficultyChoices,
    checkOddsText,
    targetText,
    creationText,
    creationLabels,
    growthText,
    growthHelp,
    growthLabels,
    ruleNames,
    houseRuleText,
    houseRuleHelp,
    houseRuleLabels,
    percentileText,
    opposedText,
    opposedHelp,
    opposedLabels,
    fixationText,
    madnessText,
    madnessHelp,
    madnessLabels,
    sanityText,
    sanityHelp,
    sanityLabels,
    secondChanceText,
    secondChanceHelp,
    secondChanceLabels,
  ],
  settings: [ruleSetting],
};

/** It is a feature of its own so that the menu can list it with the other combat commands. */
export const percentileCombat: Feature = {
  id: "percentileCombat",
  commands: [fight, rolledFight, chase],
  messages: [rosterText, rosterHelp, rosterLabels],
};
export { INVESTIGATOR_FORMATS } from "./files/formats.ts";
