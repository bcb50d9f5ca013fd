import type { Feature } from "../../core/feature.ts";
import { rollHelp, rollLabels, rollText } from "./messages.ts";
import { roll } from "./roll.ts";

export { expressionOption, rollInput } from "./roll-input.ts";

export const rolling: Feature = { id: "roll", commands: [roll], messages: [rollText, rollHelp, rollLabels] };
