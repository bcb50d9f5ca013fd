import type { Command } from "../../core/command.ts";
import { attack, check, hiddenCheck, save, shortCheck, shortHiddenCheck } from "./check/check.ts";
import { inspire } from "./check/inspire.ts";
import { deathSave } from "./health/death-save.ts";
import { longRest } from "./health/long-rest.ts";
import { scores } from "./scores.ts";
import { spellDc } from "./spell-dc.ts";

export const d20Commands: readonly Command[] = [
  check,
  shortCheck,
  hiddenCheck,
  shortHiddenCheck,
  save,
  attack,
  spellDc,
  inspire,
  deathSave,
  longRest,
  scores,
];
