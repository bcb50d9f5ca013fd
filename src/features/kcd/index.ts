import type { Command } from "../../core/command.ts";
import { kcd } from "./kcd.ts";

export const kcdCommands: readonly Command[] = [kcd];
