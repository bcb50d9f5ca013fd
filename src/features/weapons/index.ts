import type { Command } from "../../core/command.ts";
import { armouryCommand } from "./armoury.ts";
import { damage } from "./damage.ts";
import { newWeaponCommand } from "./new-weapon.ts";

export const weaponCommands: readonly Command[] = [
  damage,
  armouryCommand("coc"),
  newWeaponCommand("coc"),
  armouryCommand("dg"),
  newWeaponCommand("dg"),
];
