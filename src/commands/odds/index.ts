import type { Command } from "../command.ts";

export const oddsCommands: readonly Command[] = [];
