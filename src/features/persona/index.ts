import type { Feature } from "../../core/feature.ts";
import { personaCommand } from "./command.ts";
import { personaHelp, personaLabels } from "./help.ts";
import { faultText, importText, personaText, sampleText, topicNames } from "./messages.ts";
import { speakerSource } from "./speaker.ts";

export { importFile, personaView, putName, putVariants, resetPersona } from "./desk.ts";
export { savePersona } from "./edit.ts";
export { readPersona } from "./import/read.ts";
export { type Persona, personas } from "./records.ts";
export { layered } from "./speaker.ts";
export const persona: Feature = {
  id: "persona",
  commands: [personaCommand],
  messages: [personaText, faultText, importText, topicNames, sampleText, personaHelp, personaLabels],
  speakerSource,
};
