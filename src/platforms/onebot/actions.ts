import type { Attachment, Reply } from "../../core/reply.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { base64Of } from "../files-out.ts";
import { call, isOk, within } from "../outbound.ts";
import type { Chat } from "./event.ts";
import { render, type Segment } from "./segments.ts";

export interface Action {
  readonly action: string;
  readonly params: Readonly<Record<string, unknown>>;
}

export interface Result {
  /** `closed` never reached the client. `unanswered` may have. */
  readonly status: "done" | "failed" | "closed" | "unanswered";
  readonly data?: unknown;
  /** The echo under which an answer may yet come down the socket. */
  readonly echo?: string;
}

export type Act = (action: Action) => Promise<Result>;

export async function done(result: Promise<Result>): Promise<boolean> {
  return (await result).status === "done";
}

/** The ids of the people and groups whose data was deleted. */
export interface Erased {
  readonly people: readonly string[];
  readonly groups: readonly string[];
}

/** What the Worker may ask of an account's Durable Object. */
export interface Socket {
  fetch(request: Request): Promise<Response>;
  act(action: Action): Promise<Result>;
  rememberAccount(account: string): Promise<void>;
  latestAccount(): Promise<string | undefined>;
  knownAccounts(): Promise<string[]>;
  dropReplies(erased: Erased): Promise<void>;
}

/** The object that knows which account connected last. No account's id has a space. */
export const DIRECTORY = "latest account";

/** A client waits for QQ's servers before it answers, which can take it ten seconds. */
const TIMEOUT_MS = 12_000;
const UPLOAD_TIMEOUT_MS = 15_000;

export function socketOf({ ONEBOT_SOCKETS: sockets }: Env, account: string): Socket {
  return sockets.getByName(account) as unknown as Socket;
}

export function timeoutFor({ action }: Action): number {
  return action.startsWith("upload_") ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
}

/** A client's `retcode` is 0 for done, and 1 for queued. */
export function resultOf({ action }: Action, { retcode, data }: Readonly<Record<string, unknown>>): Result {
  if (retcode === 0 || retcode === 1) return { status: "done", data };
  report("onebot_action_failed", undefined, { action, retcode: typeof retcode === "number" ? retcode : "none" });
  return { status: "failed" };
}

export async function actByHttp(env: Env, action: Action): Promise<Result> {
  if (!env.ONEBOT_API_BASE || !env.ONEBOT_TOKEN) return { status: "closed" };
  const answer = await call(env.ONEBOT_API_BASE, `/${action.action}`, {
    headers: { authorization: `Bearer ${env.ONEBOT_TOKEN.trim()}` },
    body: action.params,
    timeoutMs: timeoutFor(action),
  });
  if (isOk(answer)) return resultOf(action, answer.body);
  report("onebot_api_failed", undefined, { action: action.action, status: answer.status });
  return { status: answer.status === 0 ? "unanswered" : "closed" };
}

/** Acts down the account's WebSocket if it is open, and otherwise through the HTTP API. */
export function actAs(env: Env, account: string): Act {
  return async (action: Action): Promise<Result> => {
    const result = await within(timeoutFor(action) + 1000, socketOf(env, account).act(action)).catch((error) => {
      report("onebot_socket_unreachable", error);
      return { status: "closed" } as const;
    });
    // An action that went down the socket unanswered may yet be done, so it is not sent a second way.
    return result?.status === "closed" ? actByHttp(env, action) : (result ?? { status: "unanswered" });
  };
}

/** Ids are numbers by the standard. */
export function numbered(id: string): number | string {
  return /^\d{1,15}$/.test(id) ? Number(id) : id;
}

function addressOf({ kind, id }: Pick<Chat, "kind" | "id">): Action["params"] {
  return { [kind === "group" ? "group_id" : "user_id"]: numbered(id) };
}

/** Sends the messages in order. If one fails, `left` holds it and those after it. */
export async function send(
  act: Act,
  chat: Pick<Chat, "kind" | "id">,
  messages: Segment[][],
): Promise<Result & { left: Segment[][] }> {
  for (const [at, message] of messages.entries()) {
    const result = await act({ action: `send_${chat.kind}_msg`, params: { ...addressOf(chat), message } });
    if (result.status !== "done") return { ...result, left: messages.slice(at) };
  }
  return { status: "done", left: [] };
}

export function upload(act: Act, chat: Chat, file: Attachment): Promise<boolean> {
  const params = { ...addressOf(chat), name: file.name, file: `base64://${base64Of(file)}` };
  return done(act({ action: `upload_${chat.kind}_file`, params }));
}

/** Says one reply in a chat, with no event to answer. */
export async function say(act: Act, chat: Pick<Chat, "kind" | "id">, reply: Reply): Promise<boolean> {
  return done(send(act, chat, render([reply], "zh-CN", chat.kind === "group")));
}

/** For the page, or an event on another platform, which names no account to act as. */
export async function actAsLatest(env: Env): Promise<Act> {
  return actAs(env, (await within(TIMEOUT_MS, socketOf(env, DIRECTORY).latestAccount())) ?? DIRECTORY);
}

/** Takes the replies to these people, and in these groups, out of every account's outbox. */
export async function dropWaitingReplies(env: Env, erased: Erased): Promise<void> {
  if (![...erased.people, ...erased.groups].some((id) => id.startsWith("onebot:"))) return;
  const accounts = await socketOf(env, DIRECTORY).knownAccounts();
  await Promise.all(accounts.map((account) => socketOf(env, account).dropReplies(erased)));
}

export async function whisperOnOneBot(env: Env, id: string, reply: Reply): Promise<boolean> {
  if (!env.ONEBOT_TOKEN) return false;
  return say(await actAsLatest(env), { kind: "private", id }, reply);
}
