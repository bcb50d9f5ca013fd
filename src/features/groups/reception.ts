import type { Action } from "../../core/action.ts";
import type { Arrival, Received, Reception } from "../../core/arrival.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { standings } from "../../core/records/standing.ts";
import { isShunned } from "../../core/request/standing.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { FAMILY } from "./access.ts";
import { groupText } from "./messages/group.ts";
import { inboxText } from "./messages/inbox.ts";
import { tellSuperusers } from "./notify.ts";
import {
  DEFAULT_POLICIES,
  memberships,
  type Policy,
  policies,
  requests,
  type WaitingRequest,
  welcomes,
} from "./records.ts";
import { spellId, subjectOfChannel } from "./subjects.ts";
import { welcomeFor } from "./welcome.ts";

const MOST_WAITING = 100;
const MOST_WAITING_FROM_ONE = 5;
const LONGEST_COMMENT = 100;

export function decision({ channel, ticket }: Pick<WaitingRequest, "channel" | "ticket">, accept: boolean): Action {
  return { type: "answerRequest", channel, ticket, accept };
}

export function describeRequest({ channel, from, comment }: WaitingRequest, voice: Voice): string {
  const subject = subjectOfChannel(channel);
  const who = spellId({ kind: "person", id: from });
  const line =
    subject.kind === "group"
      ? voice.say(inboxText.invitation, { who, group: spellId(subject) })
      : voice.say(inboxText.friendRequest, { who });
  return comment === "" ? line : `${line} · ${comment}`;
}

function policyFor({ records, from, place, isPrivate, superusers, trusted }: Context): Policy {
  // The bot would leave a banned group at once, whoever asked it in.
  if (records.get(standings.at("group", place))?.standing === "banned") return "decline";
  if (superusers.has(from.id)) return "accept";
  if (records.get(standings.at("person", from.id))?.standing === "banned") return "decline";
  const chosen = records.get(policies) ?? DEFAULT_POLICIES;
  return trusted ? "accept" : chosen[isPrivate ? "friends" : "invitations"];
}

function request({ ticket, comment }: Arrival & { type: "request" }, context: Context): Received {
  const { records, channel, from, now, voice } = context;
  const slot = requests.at(channel);
  const policy = policyFor(context);
  if (policy === "accept") return { actions: [decision({ channel, ticket }, true)], changes: [slot.remove()] };
  if (policy === "decline") return { actions: [decision({ channel, ticket }, false)] };
  records.need({ ranges: [requests.under()] });
  const others = records.list(requests.under()).filter(({ value }) => value.channel !== channel);
  const theirs = others.filter(({ value }) => value.from === from.id && !value.answered);
  // One that is not kept still waits in the QQ client.
  if (others.length >= MOST_WAITING || theirs.length >= MOST_WAITING_FROM_ONE) return {};
  const waiting = { channel, from: from.id, comment: clip(oneLine(comment), LONGEST_COMMENT), ticket, at: now };
  const changes = [slot.put(waiting)];
  const earlier = records.get(slot);
  if (earlier !== undefined && !earlier.answered) return { changes };
  const how = voice.say(inboxText.howToDecide, { id: spellId(subjectOfChannel(channel)) });
  return { changes, actions: tellSuperusers(`${describeRequest(waiting, voice)}\n${how}`, context) };
}

function joined({ records, channel, settings, voice, can }: Context): Received {
  const standing = records.get(standings.at("group", channel))?.standing;
  // QQ adds an account to a small group without asking it.
  if (standing === "banned" && can.leave) return { actions: [{ type: "leave", channel }] };
  const slot = memberships.at(channel);
  const changes = [slot.put({ channel, present: true }), requests.at(channel).remove()];
  const greets = records.get(slot) === undefined && settings.botOn && (standing ?? "trusted") === "trusted";
  if (!greets) return { changes };
  const params = { mustMention: can.chat !== "always", name: voice.botName ?? "", named: voice.botName !== undefined };
  return { changes, reply: { text: voice.say(groupText.greeting, params) } };
}

export const reception: Reception = {
  reads: ({ type }: Arrival, { channel }: Origin): Reads => ({
    slots: type === "memberJoined" ? [welcomes.at(channel)] : [policies, requests.at(channel), memberships.at(channel)],
  }),
  run(arrival: Arrival, context: Context): Received {
    const { settings, channel } = context;
    switch (arrival.type) {
      case "request":
        return request(arrival, context);
      case "botJoined":
        return joined(context);
      case "botLeft":
        return { changes: [memberships.at(channel).update((held) => held && { ...held, present: false })] };
      case "memberJoined":
        if (isShunned(context) || !settings.botOn || settings.isOff(FAMILY)) return {};
        return { reply: welcomeFor(context) };
    }
  },
};
