import { DurableObject } from "cloudflare:workers";
import * as v from "valibot";
import type { Bot } from "../../core/request/bot.ts";
import { report } from "../../core/request/report.ts";
import { parseJson, shaped } from "../../core/shape.ts";
import type { Env } from "../../env.ts";
import { markAnswered, notYetSaid } from "../answered.ts";
import { LARGEST_BODY } from "../inbound.ts";
import { within } from "../outbound.ts";
import { whisperFor } from "../whisper.ts";
import {
  type Act,
  type Action,
  actByHttp,
  type Erased,
  type Result,
  resultOf,
  type Socket,
  send,
  timeoutFor,
} from "./actions.ts";
import { answer, finish } from "./answer.ts";
import { carryOut, readArrival } from "./arrivals.ts";
import { readEvent } from "./event.ts";
import { withNames } from "./names.ts";
import { Outbox, type WaitingReply } from "./outbox.ts";

const AnswerSchema = v.object({ echo: v.string(), retcode: v.optional(v.unknown()), data: v.optional(v.unknown()) });

interface Awaited {
  readonly socket: WebSocket;
  /** It is called with nothing if the socket is lost first. */
  settle(answer?: v.InferOutput<typeof AnswerSchema>): void;
}

/** A client opens one socket for everything, or one for its events and another for our actions. */
const EVENTS_ONLY = "events";
const TAKES_ACTIONS = "actions";

const MOST_ACCOUNTS = 20;

/** One account's reverse WebSocket. It hibernates between frames, so nothing in memory may need to last. */
export abstract class OneBotSocketObject extends DurableObject<Env> implements Socket {
  readonly #awaited = new Map<string, Awaited>();
  readonly #outbox = new Outbox(this.ctx.storage);
  /** Each person's latest command, so that `.st` and the `.ra` typed after it run in that order. */
  readonly #latest = new Map<string, Promise<unknown>>();

  protected abstract bot(): Bot;

  override async fetch(request: Request): Promise<Response> {
    const role = request.headers.get("x-client-role")?.toLowerCase() === "event" ? EVENTS_ONLY : TAKES_ACTIONS;
    // A client that dials again has lost its old socket, which may still look open from here.
    for (const old of this.#open(role)) this.#drop(old, "Replaced by a new connection");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [role]);
    if (role === TAKES_ACTIONS) this.#inBackground(this.#sendOutbox());
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_socket: WebSocket, frame: string | ArrayBuffer): void {
    const source = typeof frame === "string" ? frame : new Uint8Array(frame);
    if (source.length > LARGEST_BODY) return;
    const payload = parseJson(source);
    const answered = shaped(AnswerSchema, payload);
    const awaited = answered && this.#awaited.get(answered.echo);
    if (awaited !== undefined) awaited.settle(answered);
    // A late answer shows that the client was only slow.
    else if (answered !== undefined) this.#inBackground(this.#outbox.take(({ echo }) => echo === answered.echo));
    // It is not awaited: the results that it waits for arrive as later frames.
    else this.#inBackground(this.#receive(payload));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#drop(socket, "");
  }

  override webSocketError(socket: WebSocket): void {
    this.#drop(socket, "");
  }

  /** Clears the replies that have waited too long. */
  override async alarm(): Promise<void> {
    await this.#outbox.take(() => false);
  }

  async act(action: Action): Promise<Result> {
    const [socket] = this.#open(TAKES_ACTIONS);
    if (socket === undefined) return { status: "closed" };
    const echo = crypto.randomUUID();
    socket.send(JSON.stringify({ ...action, echo }));
    const answered = new Promise<object | undefined>((settle) => this.#awaited.set(echo, { socket, settle }));
    const given = await within(timeoutFor(action), answered);
    this.#awaited.delete(echo);
    const result = resultOf(action, { ...given });
    if (given !== undefined) return result;
    return { status: "unanswered", echo: socket.readyState === WebSocket.OPEN ? echo : undefined };
  }

  async rememberAccount(account: string): Promise<void> {
    if ((await this.latestAccount()) === account) return;
    const accounts = [...new Set([account, ...(await this.knownAccounts())])].slice(0, MOST_ACCOUNTS);
    await this.ctx.storage.put({ account, accounts });
  }

  /** The accounts that connected last, newest first. */
  async knownAccounts(): Promise<string[]> {
    const latest = await this.latestAccount();
    return (await this.ctx.storage.get<string[]>("accounts")) ?? (latest === undefined ? [] : [latest]);
  }

  async dropReplies({ people, groups }: Erased): Promise<void> {
    await this.#outbox.take(
      ({ to, chat }) => people.includes(to) || (chat.kind === "group" && groups.includes(`onebot:${chat.id}`)),
    );
  }

  latestAccount(): Promise<string | undefined> {
    return this.ctx.storage.get<string>("account");
  }

  #open(role: string): WebSocket[] {
    return this.ctx.getWebSockets(role).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  #drop(socket: WebSocket, reason: string): void {
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000, reason);
    for (const awaited of this.#awaited.values()) if (awaited.socket === socket) awaited.settle();
  }

  #inBackground(work: Promise<unknown>): void {
    this.ctx.waitUntil(work.catch((error: unknown) => report("onebot_event_failed", error)));
  }

  readonly #actAnyWay: Act = async (action: Action): Promise<Result> => {
    const result = await this.act(action);
    return result.status === "closed" ? actByHttp(this.env, action) : result;
  };

  async #inTurn<Value>(person: string, work: () => Promise<Value>): Promise<Value> {
    const value = Promise.resolve(this.#latest.get(person)).then(work);
    this.#latest.set(person, value);
    return value.finally(() => {
      if (this.#latest.get(person) === value) this.#latest.delete(person);
    });
  }

  /** A reply that may not have arrived is kept: a change told twice is better than one never told. */
  async #deliver(reply: WaitingReply): Promise<void> {
    const { status, left, echo } = await send(this.#actAnyWay, reply.chat, reply.messages);
    if (status === "done" || status === "failed") return;
    await this.#outbox.keep({ ...reply, messages: left, echo });
    // The client may have dialled again before the loss was known here.
    if (echo === undefined && this.#open(TAKES_ACTIONS).length > 0) await this.#sendOutbox();
  }

  async #sendOutbox(): Promise<void> {
    const waiting = await this.#outbox.take(() => true);
    for (const { eventId } of waiting) markAnswered(eventId);
    for (const reply of waiting) await this.#deliver(reply);
  }

  async #answerArrival(payload: unknown): Promise<void> {
    const event = await readArrival(payload);
    if (event === undefined) return;
    await carryOut(this.env, this.#actAnyWay, event.chat, await this.bot().arrived(event.arrival, event.message));
  }

  async #receive(payload: unknown): Promise<void> {
    const event = await readEvent(payload);
    // It waits its turn, since the message may still be on its way into the log.
    if (event.type === "recalled") await this.#inTurn(event.recalled.from, () => this.bot().recalled(event.recalled));
    if (event.type === "removed") await this.bot().removedFrom(event.channel);
    if (event.type !== "message") return this.#answerArrival(payload);
    const { chat } = event;
    const { eventId = "", from } = event.message;
    const [bot, act] = [this.bot(), this.#actAnyWay];
    const { message, replies } = await this.#inTurn(from.id, async () => {
      const named = await withNames(event.message, chat, act, bot);
      return { message: named, replies: notYetSaid(eventId, await bot.handle(named)) };
    });
    const exchange = { bot, message, chat, act, whisper: whisperFor(this.env) };
    await this.#deliver({ eventId, to: from.id, chat, messages: await answer(replies, exchange), at: Date.now() });
    await finish(this.env, replies, exchange);
  }
}
