import type { Command } from "../../core/command.ts";
import { odds } from "./odds.ts";
import { sim } from "./sim.ts";

export const oddsCommands: readonly Command[] = [odds, sim];
