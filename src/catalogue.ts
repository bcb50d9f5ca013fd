import type { Command } from "./core/command.ts";
import { hiddenCommands } from "./features/hidden/index.ts";
import { forget } from "./features/identity/forget.ts";
import { link } from "./features/identity/link.ts";
import { kcdCommands } from "./features/kcd/index.ts";
import { log } from "./features/log/log.ts";
import { oddsCommands } from "./features/odds/index.ts";
import { roll } from "./features/roll/roll.ts";
import { settingsCommands } from "./features/settings/index.ts";
import { cardCommands } from "./features/sheet/index.ts";
import { combatCommands } from "./features/tracker/index.ts";
import { weaponCommands } from "./features/weapons/index.ts";
import { d20Commands } from "./systems/dnd5e/index.ts";
import { cocCommands } from "./systems/percentile/index.ts";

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
