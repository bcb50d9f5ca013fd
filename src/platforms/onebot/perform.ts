import type { Action } from "../../core/action.ts";
import type { Route } from "../../core/request/message.ts";
import type { Env } from "../../env.ts";
import { byteLength } from "../../text/bytes.ts";
import { fitNickname } from "../fit.ts";
import { idOn } from "../person.ts";
import { actAs, actAsLatest, done, numbered, say } from "./actions.ts";

const MOST_CARD_BYTES = 60;

/** A ticket is the account that was asked, a space, and the client's own flag. */
export async function answerOnOneBot(
  env: Env,
  { ticket, accept: approve }: Action & { type: "answerRequest" },
  isFriend: boolean,
): Promise<boolean> {
  const [account = "", flag] = ticket.split(/ (.*)/s);
  const request = isFriend
    ? { action: "set_friend_add_request", params: { flag, approve } }
    : { action: "set_group_add_request", params: { flag, sub_type: "invite", approve } };
  return done(actAs(env, account)(request));
}

export async function performOnOneBot(env: Env, action: Action, group: string, route?: Route): Promise<boolean> {
  if (!env.ONEBOT_TOKEN || action.type === "answerRequest") return false;
  const act = route?.platform === "onebot" ? actAs(env, String(route.account)) : await actAsLatest(env);
  if (action.type === "send") return say(act, { kind: "group", id: group }, { text: action.text });
  const params = { group_id: numbered(group) };
  // With `is_dismiss`, a bot that owns the group would dissolve it.
  if (action.type === "leave")
    return done(act({ action: "set_group_leave", params: { ...params, is_dismiss: false } }));
  const member = idOn("onebot", action.person);
  if (member === undefined) return false;
  const card = fitNickname(action.nickname, MOST_CARD_BYTES, byteLength);
  return done(act({ action: "set_group_card", params: { ...params, user_id: numbered(member), card } }));
}
