import type { Feature } from "../../core/feature.ts";
import { help } from "./help.ts";
import { helpLabels, helpPages, helpText } from "./messages.ts";

export const helpFeature: Feature = { id: "help", commands: [help], messages: [helpText, helpPages, helpLabels] };
