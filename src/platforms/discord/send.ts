import { delay } from "es-toolkit/promise";
import type { Locale } from "../../core/messages/locale.ts";
import type { Reply } from "../../core/reply.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { type Answer, isOk } from "../outbound.ts";
import { callDiscord, codeOf, type DiscordCall } from "./api.ts";
import { EPHEMERAL, isEphemeral, type Post, render } from "./render.ts";

/** An interaction's way back to its channel. Stored with a game, as its route. */
export type Webhook = {
  readonly platform: "discord";
  readonly application: string;
  readonly token: string;
  /** When the token was issued. */
  readonly at: number;
  readonly channel: string;
  /** The server, if the bot is a member of it. */
  readonly guild?: string;
  /** Whether the bot itself is in the channel, and not only brought there by a user's own install. */
  readonly present: boolean;
  readonly locale: Locale;
};

const TOKEN_LIFE_MS = 15 * 60_000 - 10_000;
const UPLOAD_TIMEOUT_MS = 12_000;
const RETRY_PAUSES_MS = [300, 1200];
const LONGEST_WAIT_MS = 5000;

function bodyOf({ payload, file }: Post, changes: object = {}): object | FormData {
  if (file === undefined) return { ...payload, ...changes };
  const form = new FormData();
  form.set("payload_json", JSON.stringify({ ...payload, ...changes, attachments: [{ id: "0", filename: file.name }] }));
  form.set("files[0]", new File([file.content], file.name, { type: file.mediaType }));
  return form;
}

export function arrived(what: string, answer: Answer): boolean {
  if (!isOk(answer)) report("discord_send_failed", undefined, { what, status: answer.status, code: codeOf(answer) });
  return isOk(answer);
}

/** How long to wait before another try, or undefined if one would not help. */
function waitAfter({ status, body, retryAfter }: Answer, usual: number): number | undefined {
  // Discord restricts an app that keeps calling a webhook which has answered 404.
  if (status >= 500) return usual;
  const wait = (typeof body.retry_after === "number" ? body.retry_after : (retryAfter ?? 1)) * 1000;
  return status === 429 && wait <= LONGEST_WAIT_MS ? wait : undefined;
}

async function persist(env: Env, call: DiscordCall): Promise<Answer> {
  let answer = await callDiscord(env.DISCORD_API_BASE, call);
  for (const usual of RETRY_PAUSES_MS) {
    const wait = waitAfter(answer, usual);
    if (wait === undefined) break;
    await delay(wait);
    answer = await callDiscord(env.DISCORD_API_BASE, call);
  }
  return answer;
}

export function isLive({ at }: Webhook): boolean {
  return Date.now() - at < TOKEN_LIFE_MS;
}

function pathOf({ application, token }: Webhook): string {
  return `/webhooks/${application}/${encodeURIComponent(token)}`;
}

export function originalPath(webhook: Webhook): string {
  return `${pathOf(webhook)}/messages/@original`;
}

function followUpCall(webhook: Webhook, post: Post): DiscordCall {
  return { method: "POST", path: pathOf(webhook), body: bodyOf(post), timeoutMs: post.file && UPLOAD_TIMEOUT_MS };
}

/** Who may see a message is fixed when it is made, so an edit carries no such flag. */
export function asEdit({ payload }: Post): { flags: number | undefined } {
  return { flags: (payload.flags ?? 0) & ~EPHEMERAL || undefined };
}

/** Fills in a deferred response, or changes the message whose control was pressed. */
export async function editOriginal(env: Env, webhook: Webhook, post: Post): Promise<boolean> {
  const call = followUpCall(webhook, post);
  const edit = { method: "PATCH", path: originalPath(webhook), body: bodyOf(post, asEdit(post)) } as const;
  return arrived("edit", await persist(env, { ...call, ...edit }));
}

async function postAsBot(env: Env, channel: string, body: object): Promise<boolean> {
  const call = {
    method: "POST",
    path: `/channels/${channel}/messages`,
    body,
    botToken: env.DISCORD_BOT_TOKEN,
  } as const;
  return arrived("message", await callDiscord(env.DISCORD_API_BASE, call));
}

/** The bot's own messages cannot be ephemeral, so one that must be is never sent this way. */
async function postInChannel(env: Env, { present, channel, locale }: Webhook, post: Post): Promise<boolean> {
  if (isEphemeral(post) || !present || !env.DISCORD_BOT_TOKEN) return false;
  // Unlike an interaction's reply, the bot's own message loses its embed where the bot may not embed links.
  const plain = post.payload.embeds?.length
    ? render({ ...post.reply, view: undefined, verbatim: true }, locale)
    : [post];
  for (const each of plain) if (!(await postAsBot(env, channel, bodyOf(each)))) return false;
  return true;
}

export async function followUp(env: Env, webhook: Webhook, post: Post): Promise<boolean> {
  return arrived("follow-up", await persist(env, followUpCall(webhook, post))) || postInChannel(env, webhook, post);
}

/** Each way is tried once: a notice that does not arrive leads the next reply. */
export async function announceOnDiscord(env: Env, webhook: Webhook, reply: Reply): Promise<boolean> {
  for (const post of render({ ...reply, refusal: false }, webhook.locale, { games: env.LISTED_GAMES })) {
    const sent =
      isLive(webhook) && arrived("notice", await callDiscord(env.DISCORD_API_BASE, followUpCall(webhook, post)));
    if (!sent && !(await postInChannel(env, webhook, post))) return false;
  }
  return true;
}

export async function sayAsBot(env: Env, channel: string, reply: Reply): Promise<boolean> {
  for (const post of render(reply, "en", { games: env.LISTED_GAMES })) {
    if (!(await postAsBot(env, channel, bodyOf(post, asEdit(post))))) return false;
  }
  return true;
}

export async function whisperOnDiscord(env: Env, id: string, reply: Reply): Promise<boolean> {
  const botToken = env.DISCORD_BOT_TOKEN;
  if (!botToken) return false;
  const open = { method: "POST", path: "/users/@me/channels", body: { recipient_id: id }, botToken } as const;
  const opened = await callDiscord(env.DISCORD_API_BASE, open);
  const channel = opened.body.id;
  if (!arrived("private chat", opened) || typeof channel !== "string") return false;
  return sayAsBot(env, channel, reply);
}
