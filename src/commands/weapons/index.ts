import type { Command } from "../command.ts";

export const weaponCommands: readonly Command[] = [];
