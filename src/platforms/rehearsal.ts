// Runs the platforms' code at start-up, on made-up events. Start-up allows no timer and no response with a body,
// so a handler fails at its last step, by when it has been compiled.

import { hexToBytes } from "@noble/hashes/utils.js";
import { verifyKey } from "discord-interactions";
import type { Locale } from "../core/messages/locale.ts";
import type { Reply } from "../core/reply.ts";
import type { Bot } from "../core/request/bot.ts";
import { parseJson, shaped } from "../core/shape.ts";
import type { Env } from "../env.ts";
import { whenConfigured } from "../setup/configured.ts";
import { receive } from "../setup/receive.ts";
import { PLATFORMS } from "../setup/shapes.ts";
import { InteractionSchema, senderOf } from "./discord/interaction.ts";
import { keepRegistered } from "./discord/keep-registered.ts";
import { invocationOf, messageOf, spell } from "./discord/read.ts";
import { render as renderForDiscord } from "./discord/render.ts";
import { answerDiscord } from "./discord/routes.ts";
import type { Background } from "./inbound.ts";
import { platformRoutes } from "./index.ts";
import { answerOneBot } from "./onebot/routes.ts";
import { render as renderForOneBot } from "./onebot/segments.ts";
import { call } from "./outbound.ts";
import { linkingToPage } from "./page-address.ts";
import { qqCaller } from "./qq/api.ts";
import { render as renderForQq } from "./qq/render.ts";
import { answerQq } from "./qq/routes.ts";
import { answerOnQq } from "./qq/send.ts";
import { verify } from "./qq/signature.ts";
import { signatureOf } from "./signing.ts";

const NOWHERE: Background = { waitUntil: (): void => undefined };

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

/** No real account has these numbers. */
function reportOf(typed: string): object {
  const message = [{ type: "text", data: { text: typed } }];
  return { post_type: "message", message_type: "group", self_id: 2, user_id: 3, group_id: 4, message_id: 5, message };
}

function dispatchOf(typed: string): object {
  return {
    op: 0,
    t: "GROUP_AT_MESSAGE_CREATE",
    d: { id: "1", content: typed, group_openid: "1", author: { id: "1" } },
  };
}

/** Runs a command, and renders its replies for each platform. It throws if the command is refused. */
export async function rehearse(bot: Bot, env: Env, typed: string, locale: Locale): Promise<readonly Reply[]> {
  const interaction = shaped(InteractionSchema, parseJson(JSON.stringify(interactionFor(typed, locale))));
  const invocation = interaction && invocationOf(interaction);
  const sender = interaction && senderOf(interaction);
  const said = interaction && invocation && spell(invocation, interaction);
  if (sender === undefined || said === undefined) throw new Error(`"${typed}" was not read`);
  const message = { ...messageOf(sender, said), ...(locale === "zh-CN" && { replays: true }) };
  bot.weigh(message);
  const replies = await linkingToPage(bot, env).handle(message);
  if (replies.some(({ refusal }) => refusal)) throw new Error(`"${typed}" was refused: ${replies[0]?.text}`);
  for (const reply of replies) renderForDiscord(reply, locale);
  renderForQq(replies, "group");
  renderForOneBot(replies, locale, true);
  return replies;
}

/** Takes a command that has been run through each platform's handler, and sends nothing. */
export async function rehearseAnswers(bot: Bot, env: Env, typed: string, replies: readonly Reply[]): Promise<void> {
  const saying = (said: readonly Reply[]): Bot => ({ ...bot, handle: async () => said });
  await Promise.allSettled([
    answerDiscord(interactionFor(typed, "en"), env, saying(replies), NOWHERE),
    answerOneBot(reportOf(typed), env, saying(replies), NOWHERE),
    answerQq(dispatchOf(typed), env, saying([]), NOWHERE),
  ]);
  const chat = { platform: "qq", scene: "group", id: "1", messageId: "1" } as const;
  await answerOnQq(async () => ({ status: 200, body: {} }), chat, replies);
}

/** Sends an unsigned request to each platform's route, by way of `receive`. */
export async function rehearseRoutes(botFor: (env: Env) => Bot, env: Env): Promise<void> {
  const routes = platformRoutes(botFor, receive).onError(() => new Response(null, { status: 503 }));
  for (const platform of PLATFORMS) {
    const request = new Request(`http://localhost/${platform}`, { method: "POST" });
    await whenConfigured(env, (given) => routes.fetch(request, given, NOWHERE as ExecutionContext));
  }
}

/** Goes through what an isolate's first event sets off beside its reply. `env` has made-up Durable Objects. */
export async function rehearseFirstEvent(env: Env): Promise<void> {
  keepRegistered({ ...env, DISCORD_BOT_TOKEN: "rehearsal" }, "1", NOWHERE);
  await Promise.allSettled([qqCaller(env)("", {}), call("", "", {})]);
}

/** The first signature check also sets up the runtime's cryptography. The keys are made up, and the verdicts unused. */
export async function rehearseSignatures(): Promise<void> {
  const [body, signature, timestamp] = [new Uint8Array(1), "01".repeat(64), "0"];
  const headers = { "x-signature-ed25519": signature, "x-signature-timestamp": timestamp };
  // V8 compiles a pattern again at its second use.
  for (let use = 0; use < 2; use++) signatureOf(new Headers(headers));
  const key = await crypto.subtle.importKey("raw", hexToBytes("01".repeat(32)), "Ed25519", false, ["verify"]);
  await verifyKey("{}", signature, timestamp, key);
  await verify("rehearsal", { signature, timestamp }, body);
}
