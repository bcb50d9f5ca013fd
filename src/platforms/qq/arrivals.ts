import * as v from "valibot";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import { report } from "../../core/request/report.ts";
import { lenient, shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import type { Background } from "../inbound.ts";
import { personOn } from "../person.ts";
import { Id } from "./event.ts";
import { greetOnQq } from "./send.ts";

const ArrivalSchema = v.object({
  t: v.picklist(["GROUP_ADD_ROBOT", "GROUP_DEL_ROBOT"]),
  id: lenient(v.pipe(v.string(), v.maxLength(512))),
  d: v.object({ group_openid: Id, op_member_openid: lenient(Id) }),
});

/** Tells the bot if the event says that it was added to a group or removed from one, and sends any greeting. */
export async function noteArrival(payload: unknown, env: Env, bot: Bot, background: Background): Promise<void> {
  const event = shaped(ArrivalSchema, payload);
  if (event === undefined) return;
  const { group_openid: group, op_member_openid: member = group } = event.d;
  const message: Message = {
    text: "",
    mentions: [],
    from: personOn("qq", member),
    channel: `qq:${group}`,
    admin: undefined,
    locale: "zh-CN",
    can: { files: false, ephemeral: false, chat: "ifAllowed" },
  };
  const { reply } = await bot.arrived({ type: event.t === "GROUP_ADD_ROBOT" ? "botJoined" : "botLeft" }, message);
  if (reply === undefined) return;
  background.waitUntil(greetOnQq(env, group, event.id, reply).catch((error) => report("qq_reply_failed", error)));
}
