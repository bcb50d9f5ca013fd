import type { Command } from "../../../core/command.ts";
import type { Settings } from "../../../core/settings/resolve.ts";
import { hiddenCheck, openCheck } from "../../../features/checks/index.ts";
import { characterCard } from "../card/rules.ts";
import { checkMeansD20, D20_SECTION } from "../command-traits.ts";
import { withTargets } from "../fight/attack.ts";
import { abilityCheck, attackRoll, savingThrow } from "./check.ts";
import { d20Help } from "./help.ts";
import { attackForm, checkForm, saveForm } from "./slash.ts";

const OPEN = { section: D20_SECTION, family: "check", slash: [] } as const;
const HIDDEN = { ...OPEN, family: "rh" } as const;

function playsDnd({ system }: Settings): boolean {
  return system.id === characterCard.game;
}

export const checkCommands: readonly Command[] = [
  openCheck(abilityCheck, {
    ...OPEN,
    words: ["check", "检定"],
    help: d20Help.check,
    slash: [checkForm],
    when: checkMeansD20,
  }),
  openCheck(abilityCheck, { ...OPEN, words: ["rc", "ra"], minor: true, help: d20Help.shortCheck, when: playsDnd }),
  hiddenCheck(abilityCheck, { ...HIDDEN, words: ["hcheck"], help: d20Help.hiddenCheck, when: checkMeansD20 }),
  hiddenCheck(abilityCheck, {
    ...HIDDEN,
    words: ["rch", "rah", "rha"],
    minor: true,
    help: d20Help.shortHiddenCheck,
    when: playsDnd,
  }),
  openCheck(savingThrow, { ...OPEN, words: ["save", "豁免"], help: d20Help.save, slash: [saveForm] }),
  withTargets(
    openCheck(attackRoll, { ...OPEN, words: ["atk", "attack", "攻击"], help: d20Help.attack, slash: [attackForm] }),
  ),
];
