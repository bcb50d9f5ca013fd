import type { Feature } from "../../core/feature.ts";
import { oddsHelp, oddsLabels, oddsText } from "./messages.ts";
import { odds } from "./odds.ts";
import { sim } from "./sim.ts";

export { explainingFaults } from "./query.ts";
export { oddsText };

export const oddsFeature: Feature = { id: "odds", commands: [odds, sim], messages: [oddsText, oddsHelp, oddsLabels] };
