import { hexToBytes } from "@noble/hashes/utils.js";
import { verifyKey } from "discord-interactions";
import type { Locale } from "../core/messages/locale.ts";
import type { Bot } from "../core/request/bot.ts";
import { parseJson, shaped } from "../core/shape.ts";
import { InteractionSchema, senderOf } from "./discord/interaction.ts";
import { invocationOf, spell } from "./discord/read.ts";
import { render as renderForDiscord } from "./discord/render.ts";
import { readEvent as readOneBotEvent } from "./onebot/event.ts";
import { render as renderForOneBot } from "./onebot/segments.ts";
import { readEvent } from "./qq/event.ts";
import { render as renderForQq } from "./qq/render.ts";
import { verify } from "./qq/signature.ts";
import { signatureOf } from "./signing.ts";

let count = 0;

function interactionFor(typed: string, locale: Locale): object {
  return {
    type: 2,
    id: String(++count),
    application_id: "1",
    token: "",
    locale,
    guild_id: "1",
    channel_id: "1",
    member: { user: { id: "1", username: "name" }, permissions: "8" },
    data: { name: "do", options: [{ name: "command", value: typed }] },
  };
}

/** Takes a command through the platforms' reading and rendering, and sends nothing. It throws if the command is refused. */
export async function rehearse(bot: Bot, typed: string, locale: Locale): Promise<void> {
  readEvent("GROUP_AT_MESSAGE_CREATE", { id: "1", content: typed, group_openid: "1", author: { id: "1" } });
  const segments = [{ type: "text", data: { text: typed } }];
  await readOneBotEvent({
    post_type: "message",
    message_type: "group",
    self_id: 1,
    user_id: 2,
    group_id: 3,
    message_id: 4,
    message: segments,
  });
  const interaction = shaped(InteractionSchema, parseJson(JSON.stringify(interactionFor(typed, locale))));
  const invocation = interaction && invocationOf(interaction);
  const sender = interaction && senderOf(interaction);
  const said = interaction && invocation && spell(invocation, interaction);
  if (sender === undefined || said === undefined) throw new Error(`"${typed}" was not read`);
  const message = { ...sender, ...said };
  bot.weigh(message);
  const replies = await bot.handle(message);
  if (replies.some(({ refusal }) => refusal)) throw new Error(`"${typed}" was refused: ${replies[0]?.text}`);
  for (const reply of replies) renderForDiscord(reply, locale);
  renderForQq(replies, "group");
  renderForOneBot(replies, locale, true);
}

/** The first signature check also sets up the runtime's cryptography. The keys are made up, and the verdicts unused. */
export async function rehearseSignatures(): Promise<void> {
  const [body, signature, timestamp] = [new Uint8Array(1), "01".repeat(64), "0"];
  const headers = { "x-signature-ed25519": signature, "x-signature-timestamp": timestamp };
  signatureOf(new Request("http://localhost/", { headers }));
  const key = await crypto.subtle.importKey("raw", hexToBytes("01".repeat(32)), "Ed25519", false, ["verify"]);
  await verifyKey("{}", signature, timestamp, key);
  await verify("rehearsal", { signature, timestamp }, body);
}
