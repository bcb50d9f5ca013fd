import type { Command } from "../../core/command.ts";
import { hiddenRoll } from "./hidden-roll.ts";
import { peek } from "./peek.ts";
import { reveal } from "./reveal.ts";

export const hiddenCommands: readonly Command[] = [hiddenRoll, reveal, peek];
