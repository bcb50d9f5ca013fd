import type { Feature } from "../../core/feature.ts";
import { init } from "./init.ts";
import { initiative } from "./initiative.ts";
import { edgeChoices, initiativeLabels, initiativeText } from "./messages/initiative.ts";
import { initLabels, trackerText } from "./messages/tracker.ts";

export { type Arrival, join } from "./join.ts";
export { checkedCount, checkedPart, checkedScore, requireRoomFor, requireShort } from "./limits.ts";
export { clipName, identityOf, isName, namer, requireEachOnce, tidyName } from "./names.ts";
export { byPrecedence, MOST_ENTRIES, present, type TrackerEntry } from "./order.ts";
export { orderOf, saveOrder, trackerReads } from "./records.ts";
export { briefName, listing, nextButton, numbered, showBriefly } from "./show.ts";

/** The channel's turn order. A game with its own way to join it uses the other exports. */
export const tracker: Feature = {
  id: "tracker",
  commands: [initiative, init],
  messages: [initiativeText, initiativeLabels, edgeChoices, trackerText, initLabels],
};
