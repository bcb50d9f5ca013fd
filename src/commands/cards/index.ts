import type { Command } from "../command.ts";

export const cardCommands: readonly Command[] = [];
