import { InteractionResponseType } from "discord-interactions";
import { delay } from "es-toolkit/promise";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { sendPrivately } from "../audience.ts";
import type { Background } from "../inbound.ts";
import { platformText } from "../messages.ts";
import { within } from "../outbound.ts";
import { hasActions, performAll } from "../perform.ts";
import { whisperFor } from "../whisper.ts";
import { type ClaimResponse, givingUp, handOver } from "../workshop.ts";
import { concernsBoard, keepBoard } from "./board.ts";
import { EPHEMERAL, isEphemeral, type Post, render } from "./render.ts";
import { asEdit, editOriginal, followUp, type Webhook } from "./send.ts";

/** Discord waits 3 s for the first response, the way there and back included. */
export const INLINE_MS = 2000;

/** Lets the first response reach Discord before the calls that depend on it, which until then get a 404. */
const HEAD_START_MS = 400;

export interface Exchange {
  readonly env: Env;
  readonly bot: Bot;
  readonly background: Background;
  readonly message: Message & { readonly route: Webhook };
  /** It came from a button or a menu. */
  readonly pressed: boolean;
  /** Present if the first response is someone else's to give. */
  readonly claim?: ClaimResponse;
}

async function postsFor(replies: readonly Reply[], { env, message, pressed }: Exchange): Promise<Post[]> {
  const posts: Post[] = [];
  const surroundings = { games: env.LISTED_GAMES, typed: message.text };
  for (const reply of replies) {
    const isForAnother = reply.to !== undefined && reply.to !== message.from.id;
    const shown = isForAnother ? await sendPrivately(reply, message, whisperFor(env)) : [reply];
    for (const each of shown) posts.push(...render(each, message.locale, surroundings));
  }
  // Only the first response can take the place of the pressed message.
  const at = pressed ? posts.findIndex(replaces) : -1;
  return at > 0 ? [...posts.splice(at, 1), ...posts] : posts;
}

function replaces(post: Post): boolean {
  return post.reply.replaces === true && !isEphemeral(post);
}

/** What to say in place of a post that did not arrive, if anything can be. */
function apologyFor({ reply, file }: Post, { message }: Exchange): Post[] {
  const locale = reply.locale ?? message.locale;
  if (file !== undefined) return render({ text: voiceOf(locale).say(platformText.fileFailed), to: reply.to }, locale);
  return reply.to === undefined
    ? []
    : render({ text: reply.undelivered ?? voiceOf(locale).say(platformText.undelivered) }, locale);
}

async function followWith(posts: readonly Post[], exchange: Exchange): Promise<void> {
  const { env, message } = exchange;
  for (const post of posts) {
    if (await followUp(env, message.route, post)) continue;
    for (const apology of apologyFor(post, exchange)) await followUp(env, message.route, apology);
  }
}

/** Ends the "thinking" of a deferred response, whose audience is already fixed, and sends the rest. */
async function fillIn(posts: readonly Post[], deferredEphemeral: boolean, exchange: Exchange): Promise<void> {
  const { env, message } = exchange;
  const suits = (post: Post): boolean => (deferredEphemeral ? isEphemeral(post) : post.reply.to === undefined);
  const locale = posts[0]?.reply.locale ?? message.locale;
  const [first] = [
    ...posts.filter(suits),
    ...render({ text: voiceOf(locale).say(platformText.answeredBelow) }, locale),
  ];
  if (first === undefined) return;
  const rest = posts.filter((post) => post !== first);
  if (await editOriginal(env, message.route, first)) return followWith(rest, exchange);
  // Until the response is filled in, Discord makes a follow-up into it, and so shows it to the response's audience.
  const safe = (post: Post): Post[] =>
    deferredEphemeral || post.reply.to === undefined ? [post] : apologyFor({ ...post, file: undefined }, exchange);
  await followWith(
    [...(first.file === undefined ? [first] : apologyFor(first, exchange)), ...rest].flatMap(safe),
    exchange,
  );
}

/** A press was acknowledged silently, so there is nothing to fill in. */
async function afterPress(posts: readonly Post[], exchange: Exchange): Promise<void> {
  const [first, ...rest] = posts;
  const replaced =
    first !== undefined && replaces(first) && (await editOriginal(exchange.env, exchange.message.route, first));
  await followWith(replaced ? rest : posts, exchange);
}

/** All that the bot has to say and do about an interaction. */
interface Answer {
  readonly replies: readonly Reply[];
  readonly posts: readonly Post[];
}

async function answerTo(exchange: Exchange): Promise<Answer> {
  const replies = await exchange.bot.handle(exchange.message);
  return { replies, posts: await postsFor(replies, exchange) };
}

/** After the first response, sends what is left of the posts and does the actions. */
function later(work: Promise<Answer>, exchange: Exchange, send: (posts: readonly Post[]) => Promise<void>): void {
  const { env, bot, message, background } = exchange;
  const done = Promise.all([work, delay(HEAD_START_MS)]).then(async ([{ replies, posts }]) => {
    await send(posts);
    await keepBoard(env, bot, message, replies);
    const notices = await performAll(env, bot, message, replies);
    await followWith(
      notices.flatMap((notice) => render(notice, message.locale, { games: env.LISTED_GAMES })),
      exchange,
    );
  });
  background.waitUntil(done.catch((error: unknown) => report("discord_reply_failed", error)));
}

function deferral(ephemeral: boolean, { pressed }: Exchange): Response {
  if (pressed) return Response.json({ type: InteractionResponseType.DEFERRED_UPDATE_MESSAGE });
  const type = InteractionResponseType.DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE;
  return Response.json(ephemeral ? { type, data: { flags: EPHEMERAL } } : { type });
}

function defer(work: Promise<Answer>, ephemeral: boolean, exchange: Exchange): Response {
  later(work, exchange, (posts) =>
    exchange.pressed ? afterPress(posts, exchange) : fillIn(posts, ephemeral, exchange),
  );
  return deferral(ephemeral, exchange);
}

/** Answers in the HTTP response where it can, since calls out share their address, and its bans, with other Workers. */
export async function respond(exchange: Exchange): Promise<Response> {
  const { bot, message, pressed, claim } = exchange;
  const work = answerTo(exchange);
  const answer = await within(INLINE_MS, work);
  const first = answer?.posts[0];
  if (answer === undefined || first === undefined || (claim !== undefined && !(await claim())))
    return defer(work, bot.isSecret(message), exchange);
  if (first.file !== undefined) return defer(work, isEphemeral(first), exchange);
  if (answer.posts.length > 1 || hasActions(answer.replies) || concernsBoard(answer.replies))
    later(work, exchange, (posts) => followWith(posts.slice(1), exchange));
  return pressed && replaces(first)
    ? Response.json({ type: InteractionResponseType.UPDATE_MESSAGE, data: { ...first.payload, ...asEdit(first) } })
    : Response.json({ type: InteractionResponseType.CHANNEL_MESSAGE_WITH_SOURCE, data: first.payload });
}

/**
 * Has a workshop answer. A busy object cannot keep time, so the Worker does: either the object claims the first
 * response in time, or the Worker defers and the object fills it in.
 */
export async function respondFromWorkshop(exchange: Exchange, payload: unknown): Promise<Response> {
  const { env, bot, message, background } = exchange;
  let first: "claimed" | "deferred" | undefined;
  const claim = (): boolean => {
    first ??= "claimed";
    return first === "claimed";
  };
  const response = handOver(env, bot, message, "discord", payload, claim).then(
    (given) => given ?? respond({ ...exchange, bot: givingUp(bot), claim }),
  );
  await within(INLINE_MS, response.then(claim));
  first ??= "deferred";
  if (first !== "deferred") return response;
  background.waitUntil(response);
  return deferral(bot.isSecret(message), exchange);
}

/** Tells the sender alone why nothing happened. */
export function decline(text: string, { locale }: Pick<Message, "locale">): Response {
  const reply: Reply = { text, refusal: true };
  const data = render(reply, locale)[0]?.payload;
  return Response.json({ type: InteractionResponseType.CHANNEL_MESSAGE_WITH_SOURCE, data });
}
