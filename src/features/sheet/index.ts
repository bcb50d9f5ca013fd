import type { Command } from "../../core/command.ts";
import { kp } from "./kp.ts";
import { nn } from "./nn.ts";
import { pc } from "./pc.ts";
import { st } from "./st.ts";
import { undo } from "./undo.ts";

export const cardCommands: readonly Command[] = [st, pc, undo, nn, kp];
