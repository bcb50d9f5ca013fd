import type { Command } from "../../core/command.ts";
import { help } from "../help/help.ts";
import { botSwitch } from "./bot-switch.ts";
import { config } from "./config.ts";
import { set } from "./set.ts";

export const settingsCommands: readonly Command[] = [set, config, botSwitch, help];
