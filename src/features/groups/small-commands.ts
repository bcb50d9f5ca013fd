import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { onlyTargets, type Targets, takeTargets } from "../../core/phrases/targets.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { FAMILY, requireGroup } from "./access.ts";
import { groupText } from "./messages/group.ts";
import { dismissForm, pingForm, userIdForm } from "./slash.ts";
import { spellId } from "./subjects.ts";

export const ping = defineCommand({
  words: ["ping"],
  minor: true,
  section: TABLE,
  family: FAMILY,
  help: groupText.pingHelp,
  unlogged: true,
  slash: [pingForm],
  parse: (): true => true,
  worksOffline: (): boolean => true,
  run: (_args: true, { voice }: Context): Outcome => ({ reply: voice.say(groupText.pong) }),
});

export const userId = defineCommand({
  words: ["userid"],
  minor: true,
  section: TABLE,
  family: FAMILY,
  help: groupText.userIdHelp,
  unlogged: true,
  takesMentions: true,
  aboutAccounts: true,
  slash: [userIdForm],
  vital: (): boolean => true,
  parse: ({ text, mentions }: Input): Targets => takeTargets(text, mentions),
  worksOffline: (): boolean => true,
  run({ text, people }: Targets, { voice, unread, from, place, isPrivate }: Context): Outcome {
    unread.ignore(text);
    const lines = (people.length > 0 ? people : [from]).map(({ id, name }) =>
      voice.say(groupText.personId, { name: name || id.slice(-4), id: spellId({ kind: "person", id }) }),
    );
    if (!isPrivate) lines.push(voice.say(groupText.groupId, { id: spellId({ kind: "group", id: place }) }));
    return { reply: lines.join("\n") };
  },
});

export const dismiss = defineCommand({
  words: ["dismiss", "bot bye", "botbye", "bot exit", "botexit", "bot quit", "退群"],
  minor: true,
  section: TABLE,
  help: groupText.dismissHelp,
  unlogged: true,
  takesMentions: true,
  slash: [dismissForm],
  vital: (): boolean => true,
  parse({ text }: Input): true | undefined {
    // A group may hold several dice bots. This one's own mention never arrives, so any other names the one to leave.
    if (text !== "" && onlyTargets(text)) return undefined;
    if (text !== "") throw refusal(groupText.dismissUsage);
    return true;
  },
  adminOnly: (): boolean => true,
  wakes: (): boolean => true,
  run(_args: true, context: Context): Outcome {
    const { voice, can, channel, placeAdmin } = context;
    requireGroup(context);
    if (!can.leave) throw refusal(placeAdmin ? groupText.cannotLeave : groupText.serverAdminsOnly);
    const failed = { text: voice.say(groupText.cannotLeave) };
    return { reply: voice.say(groupText.goodbye), actions: [{ type: "leave", channel, failed }] };
  },
});
