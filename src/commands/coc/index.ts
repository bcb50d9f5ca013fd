import type { Command } from "../command.ts";

export const cocCommands: readonly Command[] = [];
