export { definePartyCommand } from "./command.ts";
export { MOST_IN_PARTY } from "./members.ts";
export { forSeveral } from "./slash.ts";
