import type { Feature } from "../../core/feature.ts";
import { ban } from "./ban.ts";
import { botList } from "./botlist.ts";
import { inbox } from "./inbox.ts";
import { banText } from "./messages/ban.ts";
import { botListText, groupText, welcomeText } from "./messages/group.ts";
import { inboxText, sendText } from "./messages/inbox.ts";
import { actionNames, groupLabels } from "./messages/slash.ts";
import { decision, reception } from "./reception.ts";
import { answerTo, LONGEST_LETTER, send } from "./send.ts";
import { dismiss, ping, userId } from "./small-commands.ts";
import { welcome } from "./welcome.ts";

export * from "./records.ts";
export type * from "./shapes.ts";
export { changesFor } from "./standing.ts";
export { answerTo, decision, inboxText, LONGEST_LETTER, sendText };
export const groups: Feature = {
  id: "groups",
  commands: [ping, userId, send, welcome, botList, dismiss, ban, inbox],
  messages: [groupText, botListText, welcomeText, sendText, inboxText, banText, groupLabels, actionNames],
  reception,
};
