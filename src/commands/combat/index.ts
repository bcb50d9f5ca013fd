import type { Command } from "../command.ts";

export const combatCommands: readonly Command[] = [];
