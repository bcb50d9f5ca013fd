import type { Feature } from "../../core/feature.ts";
import { chatSetting, journal } from "./journal.ts";
import { log, stat } from "./log.ts";
import { logFormats, logLabels, logText } from "./messages.ts";
import { spectate } from "./spectate.ts";
import { spectatorLabels, spectatorText } from "./spectator-messages.ts";
import { recapText, storyText } from "./story-messages.ts";

export { LookSchema, publicLinks } from "./display.ts";
export { sharings } from "./records.ts";
export { coverOf, type OpenedLog, openLog, openShared, readPart, setLook, setPublicLink, shelfOf } from "./shelf.ts";
export { sharedWith } from "./spectate.ts";
export { journal };

export const logging: Feature = {
  id: "log",
  commands: [log, stat, spectate],
  messages: [logText, storyText, recapText, logLabels, logFormats, spectatorText, spectatorLabels],
  settings: [chatSetting],
  journal,
};
