import type { Feature } from "../../core/feature.ts";
import { journal } from "./journal.ts";
import { log } from "./log.ts";
import { logFormats, logLabels, logText } from "./messages.ts";

export { journal };

export const logging: Feature = { id: "log", commands: [log], messages: [logText, logLabels, logFormats], journal };
