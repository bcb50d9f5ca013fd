import type { Feature } from "../../core/feature.ts";
import { npc } from "./command.ts";
import { npcLabels, npcText } from "./messages.ts";

export { requireKept } from "./browse.ts";
export { savedNames } from "./command.ts";
export { bestiaryReads, keeperOrNone, privately, savedNonPlayer, savedReads, saveNonPlayers } from "./keeping.ts";
export { nonPlayerAt } from "./records.ts";
export {
  LONGEST_NPC_NAME,
  listNonPlayers,
  MOST_NON_PLAYERS,
  nonPlayerSlots,
  removeNonPlayers,
} from "./store.ts";

/** The monsters and other non-players that a place has saved. The tracker brings them into fights. */
export const nonPlayers: Feature = { id: "npc", commands: [npc], messages: [npcText, npcLabels] };
