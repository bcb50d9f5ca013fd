import type { Feature } from "../../core/feature.ts";
import { board } from "./board.ts";
import { init } from "./init.ts";
import { initiative } from "./initiative.ts";
import { boardText } from "./messages/board.ts";
import { edgeChoices, initiativeLabels, initiativeText } from "./messages/initiative.ts";
import { statusText } from "./messages/status.ts";
import { initLabels, trackerText } from "./messages/tracker.ts";
import { numbersSetting } from "./status.ts";

export { type Combatant, combatantsOf, combatOf, newNonPlayer, readyCard, saveCombatants } from "./combatant.ts";
export { type Arrival, arrivalReads, join, unlessFighting } from "./join.ts";
export { checkedCount, checkedPart, checkedScore, requireRoomFor, requireShort } from "./limits.ts";
export { adderOf, clipName, identityOf, isName, namer, requireEachOnce, tidyName } from "./names.ts";
export {
  byPrecedence,
  comingRound,
  MOST_ENTRIES,
  type NonPlayer,
  ownEntry,
  present,
  type TrackerEntry,
} from "./order.ts";
export { orderOf, orderReads, saveOrder, trackerReads } from "./records.ts";
export { isCallers, keepsEntry, requireMayEdit } from "./rights.ts";
export { briefName, listing, nextButton, numbered, showBriefly } from "./show.ts";
export { conditionName, hitPointsOf, isOpen, showConditions, showHealth, showStatus } from "./status.ts";
export { promptButtons } from "./turn.ts";

/** The channel's turn order. A game with its own way to join it uses the other exports. */
export const tracker: Feature = {
  id: "tracker",
  commands: [initiative, init],
  messages: [initiativeText, initiativeLabels, edgeChoices, trackerText, boardText, statusText, initLabels],
  board,
  settings: [numbersSetting],
};
