import type { Command } from "../../core/command.ts";
import { chase } from "../../systems/percentile/combat/chase.ts";
import { fight, rolledFight } from "../../systems/percentile/combat/fight.ts";
import { init } from "./init.ts";
import { initiative } from "./initiative.ts";

export const combatCommands: readonly Command[] = [fight, rolledFight, chase, initiative, init];
