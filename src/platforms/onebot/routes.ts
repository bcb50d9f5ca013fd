import { hexToBytes } from "@noble/hashes/utils.js";
import { delay } from "es-toolkit/promise";
import type { Bot } from "../../core/request/bot.ts";
import { report } from "../../core/request/report.ts";
import { parseJson } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { answeredSoFar, notYetSaid } from "../answered.ts";
import { type Background, type Posted, refuse } from "../inbound.ts";
import { hasActions } from "../perform.ts";
import { keyCache } from "../signing.ts";
import { whisperFor } from "../whisper.ts";
import { givingUp, handOver, needsWorkshop } from "../workshop.ts";
import { actAs, DIRECTORY, send, socketOf } from "./actions.ts";
import { answer, finish } from "./answer.ts";
import { carryOut, type OneBotArrival, readArrival } from "./arrivals.ts";
import { type OneBotEvent, readEvent } from "./event.ts";
import { withNames } from "./names.ts";
import { joined } from "./segments.ts";
import { TERMINAL_ACCOUNT } from "./terminal-account.ts";

/** Lets the client send the reply in the response before the bot is made to leave. */
const HEAD_START_MS = 500;

const encoder = new TextEncoder();

const keyFor = keyCache((token) =>
  crypto.subtle.importKey("raw", encoder.encode(token), { name: "HMAC", hash: "SHA-1" }, false, ["verify"]),
);

function acknowledge(): Response {
  return new Response(null, { status: 204 });
}

/** HTTP reporting: the answer to the request is the reply. */
export async function receiveOneBot(
  { headers, body }: Posted,
  env: Env,
  bot: Bot,
  background: Background,
): Promise<Response> {
  const token = env.ONEBOT_TOKEN?.trim();
  const signature = /^sha1=([\da-f]{40})$/i.exec(headers.get("x-signature") ?? "")?.[1];
  if (!token || signature === undefined) return refuse(401);
  if (!(await crypto.subtle.verify("HMAC", await keyFor(token), hexToBytes(signature), body))) return refuse(401);
  return answerOneBot(parseJson(body), env, bot, background);
}

/** Answers a report whose signature has been checked. */
export async function answerOneBot(payload: unknown, env: Env, bot: Bot, background: Background): Promise<Response> {
  const event = await readEvent(payload);
  if (event.type === "invalid") return refuse(400);
  if (event.type === "recalled") await bot.recalled(event.recalled);
  if (event.type === "removed") await bot.removedFrom(event.channel);
  if (event.type !== "message") return answerArrival(await readArrival(payload), env, bot, background);
  if (!needsWorkshop(env, bot, event.message)) return reply(event, env, bot, background);
  return (await handOver(env, bot, event.message, "onebot", payload)) ?? reply(event, env, givingUp(bot), background);
}

/** A request is settled in the response, which works for a client that has no API for the bot to call. */
async function answerArrival(
  event: OneBotArrival | undefined,
  env: Env,
  bot: Bot,
  background: Background,
): Promise<Response> {
  if (event === undefined) return acknowledge();
  const received = await bot.arrived(event.arrival, event.message);
  const decision = received.actions?.find((action) => action.type === "answerRequest");
  if (decision !== undefined) return Response.json({ approve: decision.accept });
  background.waitUntil(carryOut(env, actAs(env, event.chat.account), event.chat, received));
  return acknowledge();
}

async function reply(
  event: OneBotEvent & { type: "message" },
  env: Env,
  bot: Bot,
  background: Background,
): Promise<Response> {
  const { chat } = event;
  // Nothing says whether a response arrived, so only a report that overlaps the first is taken for a mere copy.
  const begun = answeredSoFar();
  const act = actAs(env, chat.account);
  const message = await withNames(event.message, chat, act, bot);
  const exchange = { bot, message, chat, act, whisper: whisperFor(env) };
  const replies = notYetSaid(message.eventId, await bot.handle(message), begun);
  const messages = await answer(replies, exchange);
  const left = messages.length > 1 ? (await send(act, chat, messages)).left : messages;
  if (hasActions(replies)) background.waitUntil(delay(HEAD_START_MS).then(() => finish(env, replies, exchange)));
  return left.length === 0 ? acknowledge() : Response.json({ reply: joined(left), at_sender: false });
}

function holdsToken(request: Request, token: string): boolean {
  const header = request.headers.get("authorization")?.replace(/^(?:Bearer|Token)\s+/i, "");
  const given = encoder.encode(header ?? new URL(request.url).searchParams.get("access_token") ?? "");
  const wanted = encoder.encode(token);
  return given.length === wanted.length && crypto.subtle.timingSafeEqual(given, wanted);
}

/** The reverse WebSocket's handshake, which is handed to the account's Durable Object. */
export async function connectOneBot(request: Request, env: Env, background: Background): Promise<Response> {
  const token = env.ONEBOT_TOKEN?.trim();
  if (!token || !holdsToken(request, token)) return refuse(401);
  if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") return refuse(426);
  const account = request.headers.get("x-self-id") ?? "";
  if (!/^[\w-]{1,64}$/.test(account)) return refuse(400, "The X-Self-ID header must name the account");
  // The terminal must not be sent the hidden rolls of people who linked a real QQ account.
  if (account !== String(TERMINAL_ACCOUNT)) {
    const remembered = socketOf(env, DIRECTORY).rememberAccount(account);
    background.waitUntil(remembered.catch((error: unknown) => report("onebot_socket_unreachable", error)));
  }
  return socketOf(env, account).fetch(request);
}
