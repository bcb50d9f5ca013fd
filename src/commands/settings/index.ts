import type { Command } from "../command.ts";
import { botSwitch } from "./bot-switch.ts";
import { config } from "./config.ts";
import { help } from "./help.ts";
import { set } from "./set.ts";

export const settingsCommands: readonly Command[] = [set, config, botSwitch, help];
