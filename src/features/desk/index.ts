import { layoutText } from "../../cards/layout/messages.ts";
import type { Feature } from "../../core/feature.ts";
import { placeText, webLabels, webText } from "./messages.ts";
import { web } from "./web.ts";

export { dropSession, livePass, liveSessions, redeemPass, SESSION_LIFE_MS } from "./access.ts";
export { codeOf, PASS_MINUTES, SECRET_BYTES } from "./code.ts";
export { placeName, placeReads, placesOf } from "./places.ts";
export { accesses, passes } from "./records.ts";
export type { DeskPlace, PassState, Visitor } from "./shapes.ts";
export { loopbackNote } from "./web.ts";

export const desk: Feature = { id: "desk", commands: [web], messages: [webText, placeText, webLabels, layoutText] };
