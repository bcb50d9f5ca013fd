import * as v from "valibot";
import { setRecent } from "../../core/recent.ts";
import type { Person } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import { lenient, shaped } from "../../core/shape.ts";
import { within } from "../outbound.ts";
import { idOn, personOn } from "../person.ts";
import { type Act, numbered } from "./actions.ts";
import type { Chat } from "./event.ts";

const MOST_REMEMBERED = 5000;
/** Each may cost two of a request's 50 calls out. */
const MOST_ASKED = 8;
/** A name is not worth a slow roll. Without one, the bot uses the name at the person's seat. */
const TIMEOUT_MS = 1500;

const MemberSchema = v.object({ card: lenient(v.string()), nickname: lenient(v.string()) });

/** The name last seen for each person in each group. It is never stored. */
const seen = new Map<string, string>();

function remember(group: string, { id, name }: Person): void {
  if (name === "") return;
  setRecent(seen, `${group} ${id}`, name, MOST_REMEMBERED);
}

async function ask(act: Act, group: string, person: string): Promise<void> {
  const id = idOn("onebot", person) ?? "";
  const params = { group_id: numbered(group), user_id: numbered(id) };
  const member = shaped(MemberSchema, (await act({ action: "get_group_member_info", params })).data);
  remember(group, personOn("onebot", id, member?.card, member?.nickname));
}

/** The message with a name for each mention, since NapCat gives none. The client is asked only for a command. */
export async function withNames(message: Message, { kind, id: group }: Chat, act: Act, bot: Bot): Promise<Message> {
  if (kind !== "group") return message;
  for (const person of [...message.mentions, message.from]) remember(group, person);
  const unknown = new Set(message.mentions.map(({ id }) => id).filter((id) => !seen.has(`${group} ${id}`)));
  if (unknown.size > 0 && bot.weigh(message) !== "chat")
    await within(TIMEOUT_MS, Promise.all([...unknown].slice(0, MOST_ASKED).map((id) => ask(act, group, id))));
  const mentions = message.mentions.map(({ id, name }) => ({ id, name: name || (seen.get(`${group} ${id}`) ?? "") }));
  return { ...message, mentions };
}
