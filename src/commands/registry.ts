import { cardCommands } from "./cards/index.ts";
import { cocCommands } from "./coc/index.ts";
import { combatCommands } from "./combat/index.ts";
import type { Command } from "./command.ts";
import { d20Commands } from "./d20/index.ts";
import { roll } from "./dice/roll.ts";
import { hiddenCommands } from "./hidden/index.ts";
import { forget } from "./identity/forget.ts";
import { link } from "./identity/link.ts";
import { kcdCommands } from "./kcd/index.ts";
import { log } from "./log/log.ts";
import { oddsCommands } from "./odds/index.ts";
import { settingsCommands } from "./settings/index.ts";
import { weaponCommands } from "./weapons/index.ts";

/** In the order of the menu and of the command reference. */
export const COMMANDS: readonly Command[] = [
  roll,
  ...hiddenCommands,
  ...oddsCommands,
  ...cardCommands,
  link,
  ...cocCommands,
  ...weaponCommands,
  ...combatCommands,
  ...d20Commands,
  ...kcdCommands,
  log,
  forget,
  ...settingsCommands,
];
