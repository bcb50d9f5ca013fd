import type { Catalogue } from "../../core/catalogue.ts";
import type { Feature } from "../../core/feature.ts";
import { actAs, actAsHidden } from "./act-as.ts";
import { areaEffect } from "./area.ts";
import { concentration } from "./concentrate.ts";
import { condition } from "./conditions.ts";
import { hitPoints } from "./hp.ts";
import { actLabels, actText } from "./messages/act-as.ts";
import { areaLabels, areaText } from "./messages/area.ts";
import { concentrationLabels, concentrationText, conditionLabels, conditionText } from "./messages/conditions.ts";
import { harmText, hpLabels } from "./messages/harm.ts";
import { targetLabels, targetText } from "./messages/targets.ts";

export { damageParts, readAmount, rollAmount } from "./amount.ts";
export {
  afterConcentrationSaves,
  afterTypedDamage,
  owedSave,
  rollersConditions,
  rollersEntry,
} from "./concentration.ts";
export { type Affected, type Blow, harm, unaffected } from "./harm.ts";
export { affecting } from "./report.ts";
export { requireMay } from "./rights.ts";
export { namesTargets, type TypedTargets, takeTargetOption } from "./target-phrase.ts";
export { requireTargets, takeNamedTargets, targetOption } from "./targets.ts";

/** What is done to those in the turn order: harm, healing and conditions. A game's attacks use the other exports. */
export const fighting: Feature = {
  id: "fight",
  commands: [hitPoints, areaEffect, condition, concentration],
  messages: [
    targetText,
    targetLabels,
    harmText,
    hpLabels,
    areaText,
    areaLabels,
    conditionText,
    conditionLabels,
    concentrationText,
    concentrationLabels,
  ],
};

/** `.as`, which runs the other features' commands as a non-player. */
export function acting(others: Catalogue): Feature {
  return { id: "as", commands: [actAsHidden(others), actAs(others)], messages: [actText, actLabels] };
}
