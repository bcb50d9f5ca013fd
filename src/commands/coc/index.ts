import type { Command } from "../command.ts";
import { bonusCheck, check, hiddenCheck } from "./check.ts";
import { houseRule } from "./house-rule.ts";
import { opposedCheck } from "./opposed.ts";

export const cocCommands: readonly Command[] = [check, bonusCheck, opposedCheck, hiddenCheck, houseRule];
