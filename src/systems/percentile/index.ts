import type { Command } from "../../core/command.ts";
import { creditRating } from "../coc/credit/credit.ts";
import { bonusCheck, check, hiddenCheck } from "./check/check.ts";
import { newAgents, newInvestigators } from "./creation/creation.ts";
import { growth } from "./growth/growth.ts";
import { houseRule } from "./house-rule/house-rule.ts";
import { opposedCheck } from "./opposed/opposed.ts";
import { madness } from "./sanity/madness.ts";
import { sanityCheck } from "./sanity/sanity.ts";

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
