import * as v from "valibot";
import type { Arrival, Received } from "../../core/arrival.ts";
import type { Message } from "../../core/request/message.ts";
import { lenient, shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { sha256Hex } from "../../text/hex.ts";
import { perform } from "../perform.ts";
import { personOn } from "../person.ts";
import { type Act, say } from "./actions.ts";
import { type Chat, Id } from "./event.ts";

const LONGEST_FLAG = 512;

const ArrivalSchema = v.object({
  post_type: v.picklist(["request", "notice"]),
  request_type: lenient(v.string()),
  notice_type: lenient(v.string()),
  sub_type: lenient(v.string()),
  self_id: Id,
  user_id: Id,
  group_id: lenient(Id),
  time: lenient(v.number()),
  comment: lenient(v.string()),
  /** Each client makes it in its own way, so it has no pattern. */
  flag: lenient(v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.maxLength(LONGEST_FLAG))),
});

type Event = v.InferOutput<typeof ArrivalSchema>;

export interface OneBotArrival {
  readonly arrival: Arrival;
  readonly message: Message;
  readonly chat: Chat;
}

function arrivalIn(event: Event): Arrival | undefined {
  const { request_type: request, flag, comment = "" } = event;
  const inGroup = event.group_id !== undefined;
  if (event.post_type === "notice") {
    if (event.notice_type !== "group_increase" || !inGroup) return undefined;
    return { type: event.user_id === event.self_id ? "botJoined" : "memberJoined" };
  }
  // A request of the type `add` is someone asking to join a group, which is for its admins to answer.
  const isOurs = request === "friend" || (request === "group" && event.sub_type === "invite" && inGroup);
  return isOurs && flag ? { type: "request", ticket: `${event.self_id} ${flag}`, comment } : undefined;
}

/** Undefined unless the event is a request to the bot, or says that someone joined a group. */
export async function readArrival(payload: unknown): Promise<OneBotArrival | undefined> {
  const event = shaped(ArrivalSchema, payload);
  const arrival = event && arrivalIn(event);
  if (event === undefined || arrival === undefined) return undefined;
  const { self_id: account, user_id: user } = event;
  const group = event.request_type === "friend" ? undefined : event.group_id;
  const chat: Chat = { platform: "onebot", account, kind: group ? "group" : "private", id: group ?? user };
  const message: Message = {
    text: "",
    mentions: [],
    // The event gives no name, and QQ fills in a mention's by itself.
    from: personOn("onebot", user, user),
    channel: group && `onebot:${group}`,
    admin: undefined,
    locale: "zh-CN",
    can: { files: false, ephemeral: false, chat: "always", leave: true, send: true },
    eventId: `onebot:${account}:arrival:${(await sha256Hex(JSON.stringify(event))).slice(0, 16)}`,
    route: chat,
  };
  return { arrival, message, chat };
}

/** Says and does what the bot made of an arrival. */
export async function carryOut(env: Env, act: Act, chat: Chat, { reply, actions = [] }: Received): Promise<void> {
  if (reply !== undefined) await say(act, chat, reply);
  await Promise.all(actions.map((action) => perform(env, action, chat)));
}
