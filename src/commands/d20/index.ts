import type { Command } from "../command.ts";
import { attack, check, hiddenCheck, save, shortCheck, shortHiddenCheck } from "./check.ts";
import { deathSave } from "./death-save.ts";
import { inspire } from "./inspire.ts";
import { longRest } from "./long-rest.ts";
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
