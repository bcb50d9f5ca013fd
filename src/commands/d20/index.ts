import type { Command } from "../command.ts";

export const d20Commands: readonly Command[] = [];
