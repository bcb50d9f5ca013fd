import type { Command } from "../command.ts";

export const hiddenCommands: readonly Command[] = [];
