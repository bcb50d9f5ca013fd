import type { Command } from "../command.ts";
import { kcd } from "./kcd.ts";

export const kcdCommands: readonly Command[] = [kcd];
