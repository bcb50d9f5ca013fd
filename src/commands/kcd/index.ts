import type { Command } from "../command.ts";

export const kcdCommands: readonly Command[] = [];
