import * as v from "valibot";
import type { Reply } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import { report } from "../../core/request/report.ts";
import { lenient, parseJson, shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { markLost, notYetSaid } from "../answered.ts";
import { forTheChat, type Whisper } from "../audience.ts";
import { afterUploads } from "../files-out.ts";
import { type Background, type Posted, refuse } from "../inbound.ts";
import { performAll } from "../perform.ts";
import { idOn } from "../person.ts";
import { signatureOf } from "../signing.ts";
import { whisperFor } from "../whisper.ts";
import { givingUp, handOver, needsWorkshop } from "../workshop.ts";
import { qqCaller } from "./api.ts";
import { noteArrival } from "./arrivals.ts";
import { type QqEvent, readEvent } from "./event.ts";
import { addOnQq, answerOnQq, uploadOnQq, whisperInGuild } from "./send.ts";
import { signChallenge, verify } from "./signature.ts";

const DISPATCH = 0;
const ACKNOWLEDGEMENT = 12;
const ADDRESS_CHECK = 13;

const EnvelopeSchema = v.object({
  op: v.number(),
  id: v.optional(v.unknown()),
  t: lenient(v.string()),
  d: v.optional(v.unknown()),
});
const ChallengeSchema = v.object({ plain_token: v.string(), event_ts: v.string() });

async function answerChallenge(secret: string, data: unknown): Promise<Response | undefined> {
  const challenge = shaped(ChallengeSchema, data);
  const signature = challenge && (await signChallenge(secret, challenge.event_ts, challenge.plain_token));
  return challenge && signature ? Response.json({ plain_token: challenge.plain_token, signature }) : undefined;
}

async function answer(
  env: Env,
  bot: Bot,
  event: QqEvent & { type: "message" },
  replies: readonly Reply[],
): Promise<void> {
  const { message, chat, guild } = event;
  const qq = qqCaller(env);
  const whisper: Whisper = (person: string, reply: Reply): Promise<boolean> => {
    const id = person === message.from.id ? idOn("qq", person) : undefined;
    return guild && id ? whisperInGuild(qq, guild, chat, id, reply) : whisperFor(env)(person, reply);
  };
  const shown = await forTheChat(replies, message, whisper);
  const left = await afterUploads(shown, (file) => uploadOnQq(qq, chat, file), bot, message);
  if (!(await answerOnQq(qq, chat, left))) markLost(message.eventId);
  const notices = await performAll(env, bot, message, replies);
  if (notices.length > 0) await addOnQq(qq, chat, notices);
}

/** The command is applied before the event is acknowledged, so a crash brings it again. Its reply is sent afterwards. */
async function dispatch(event: QqEvent, env: Env, bot: Bot, background: Background): Promise<Response> {
  if (event.type === "invalid") return refuse(400);
  if (event.type === "removed") await bot.removedFrom(event.channel);
  if (event.type === "message") {
    const sent = answer(env, bot, event, notYetSaid(event.message.eventId, await bot.handle(event.message)));
    background.waitUntil(sent.catch((error: unknown) => report("qq_reply_failed", error)));
  }
  return Response.json({ op: ACKNOWLEDGEMENT, d: 0 });
}

/** Answers an event whose signature has been checked. */
export async function answerQq(payload: unknown, env: Env, bot: Bot, background: Background): Promise<Response> {
  const envelope = shaped(EnvelopeSchema, payload);
  if (envelope?.t === undefined) return refuse(400);
  const event = readEvent(envelope.t, envelope.d, env.QQ_API_BASE);
  if (event.type !== "message") await noteArrival(envelope, env, bot, background);
  if (event.type !== "message" || !needsWorkshop(env, bot, event.message)) return dispatch(event, env, bot, background);
  return (await handOver(env, bot, event.message, "qq", payload)) ?? dispatch(event, env, givingUp(bot), background);
}

export async function receiveQq(
  { headers, body }: Posted,
  env: Env,
  bot: Bot,
  background: Background,
): Promise<Response> {
  const secret = env.QQ_APP_SECRET?.trim();
  if (!secret) return refuse(401);
  const claimsSignature = headers.has("x-signature-ed25519");
  const signed = signatureOf(headers);
  if (claimsSignature && !(signed && (await verify(secret, signed, body)))) return refuse(401);

  const envelope = shaped(EnvelopeSchema, parseJson(body));
  // The address check is the one request that QQ may send unsigned.
  const passed = envelope?.op === ADDRESS_CHECK ? await answerChallenge(secret, envelope.d) : undefined;
  if (passed !== undefined) return passed;
  if (!claimsSignature) return refuse(401);
  if (envelope === undefined || envelope.op === ADDRESS_CHECK) return refuse(400);
  if (envelope.op !== DISPATCH) return dispatch({ type: "ignored" }, env, bot, background);
  return answerQq(envelope, env, bot, background);
}
