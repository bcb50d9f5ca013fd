import type { Command } from "../command.ts";
import { chase } from "./chase.ts";
import { fight, rolledFight } from "./fight.ts";
import { init } from "./init.ts";
import { initiative } from "./initiative.ts";

export const combatCommands: readonly Command[] = [fight, rolledFight, chase, initiative, init];
