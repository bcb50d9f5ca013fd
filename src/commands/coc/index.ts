import type { Command } from "../command.ts";
import { bonusCheck, check, hiddenCheck } from "./check.ts";
import { newAgents, newInvestigators } from "./creation.ts";
import { creditRating } from "./credit.ts";
import { growth } from "./growth.ts";
import { houseRule } from "./house-rule.ts";
import { madness } from "./madness.ts";
import { opposedCheck } from "./opposed.ts";
import { sanityCheck } from "./sanity.ts";

export const cocCommands: readonly Command[] = [
  check,
  bonusCheck,
  opposedCheck,
  hiddenCheck,
  houseRule,
  sanityCheck,
  madness,
  growth,
  creditRating,
  newInvestigators,
  newAgents,
];
