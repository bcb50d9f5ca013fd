import type { Attachment, Reply } from "../../core/reply.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { call, isOk, TIMEOUT_MS, within } from "../outbound.ts";
import type { Chat } from "./event.ts";
import { render, type Segment } from "./segments.ts";

export interface Action {
  readonly action: string;
  readonly params: Readonly<Record<string, unknown>>;
}

/** Carries out an action, and tells whether it was done. */
export type Act = (action: Action) => Promise<boolean>;

/** What the Worker may ask of an account's Durable Object. */
export interface Socket {
  fetch(request: Request): Promise<Response>;
  act(action: Action): Promise<"done" | "failed" | "closed">;
  rememberAccount(account: string): Promise<void>;
  latestAccount(): Promise<string | undefined>;
}

/** The object that knows which account connected last. No account's id has a space. */
export const DIRECTORY = "latest account";

const UPLOAD_TIMEOUT_MS = 15_000;

export function socketOf({ ONEBOT_SOCKETS: sockets }: Env, account: string): Socket {
  return sockets.get(sockets.idFromName(account)) as unknown as Socket;
}

export function timeoutFor({ action }: Action): number {
  return action.startsWith("upload_") ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
}

/** Whether a client's answer means done (0) or queued (1). */
export function isDone({ action }: Action, { retcode }: Readonly<Record<string, unknown>>): boolean {
  if (retcode === 0 || retcode === 1) return true;
  report("onebot_action_failed", undefined, { action, retcode: typeof retcode === "number" ? retcode : "none" });
  return false;
}

export async function actByHttp(env: Env, action: Action): Promise<boolean> {
  if (!env.ONEBOT_API_BASE || !env.ONEBOT_TOKEN) return false;
  const answer = await call(env.ONEBOT_API_BASE, `/${action.action}`, {
    headers: { authorization: `Bearer ${env.ONEBOT_TOKEN.trim()}` },
    body: action.params,
    timeoutMs: timeoutFor(action),
  });
  if (isOk(answer)) return isDone(action, answer.body);
  report("onebot_api_failed", undefined, { action: action.action, status: answer.status });
  return false;
}

/** Acts down the account's WebSocket if it is open, and otherwise through the HTTP API. */
export function actAs(env: Env, account: string): Act {
  return async (action: Action): Promise<boolean> => {
    const result = await within(timeoutFor(action) + 1000, socketOf(env, account).act(action)).catch((error) => {
      report("onebot_socket_unreachable", error);
      return "closed";
    });
    // An action that went down the socket unanswered may yet be done, so it is not sent a second way.
    return result === "closed" ? actByHttp(env, action) : result === "done";
  };
}

/** Ids are numbers by the standard. */
export function numbered(id: string): number | string {
  return /^\d{1,15}$/.test(id) ? Number(id) : id;
}

function addressOf({ kind, id }: Pick<Chat, "kind" | "id">): Action["params"] {
  return { [kind === "group" ? "group_id" : "user_id"]: numbered(id) };
}

/** Sends the messages in order, and gives those that are left when one fails. */
export async function send(act: Act, chat: Pick<Chat, "kind" | "id">, messages: Segment[][]): Promise<Segment[][]> {
  for (const [at, message] of messages.entries()) {
    const done = await act({ action: `send_${chat.kind}_msg`, params: { ...addressOf(chat), message } });
    if (!done) return messages.slice(at);
  }
  return [];
}

function toBase64(text: string): string {
  const bytes = new TextEncoder().encode(text) as Uint8Array & { toBase64(): string };
  return bytes.toBase64();
}

export function upload(act: Act, chat: Chat, { name, content }: Attachment): Promise<boolean> {
  const params = { ...addressOf(chat), name, file: `base64://${toBase64(content)}` };
  return act({ action: `upload_${chat.kind}_file`, params });
}

/** Says one reply in a chat, with no event to answer. */
export async function say(act: Act, chat: Pick<Chat, "kind" | "id">, reply: Reply): Promise<boolean> {
  return (await send(act, chat, render([reply], "zh-CN", chat.kind === "group"))).length === 0;
}

/** For the page, or an event on another platform, which names no account to act as. */
export async function actAsLatest(env: Env): Promise<Act> {
  return actAs(env, (await within(TIMEOUT_MS, socketOf(env, DIRECTORY).latestAccount())) ?? DIRECTORY);
}

export async function whisperOnOneBot(env: Env, id: string, reply: Reply): Promise<boolean> {
  if (!env.ONEBOT_TOKEN) return false;
  return say(await actAsLatest(env), { kind: "private", id }, reply);
}
