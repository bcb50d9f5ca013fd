import { DurableObject } from "cloudflare:workers";
import * as v from "valibot";
import type { Reply } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { LARGEST_BODY } from "../inbound.ts";
import { within } from "../outbound.ts";
import { parseJson, shaped } from "../shape.ts";
import { whisperFor } from "../whisper.ts";
import { type Action, actByHttp, isDone, type Socket, send, timeoutFor } from "./actions.ts";
import { answer, finish } from "./answer.ts";
import { readEvent } from "./event.ts";

const ResultSchema = v.object({ echo: v.string(), retcode: v.optional(v.unknown()) });

type Result = v.InferOutput<typeof ResultSchema>;

/** A client opens one socket for everything, or one for its events and another for our actions. */
const EVENTS_ONLY = "events";
const TAKES_ACTIONS = "actions";

/** One account's reverse WebSocket. It hibernates between frames, so nothing in memory may need to last. */
export abstract class OneBotSocketObject extends DurableObject<Env> implements Socket {
  readonly #awaited = new Map<string, (result: Result) => void>();
  /** Each person's latest command, so that `.st` and the `.ra` typed after it run in that order. */
  readonly #latest = new Map<string, Promise<unknown>>();

  protected abstract bot(): Bot;

  override async fetch(request: Request): Promise<Response> {
    const role = request.headers.get("x-client-role")?.toLowerCase() === "event" ? EVENTS_ONLY : TAKES_ACTIONS;
    // A client that dials again has lost its old socket, which may still look open from here.
    for (const old of this.#open(role)) old.close(1000, "Replaced by a new connection");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [role]);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_socket: WebSocket, frame: string | ArrayBuffer): void {
    const source = typeof frame === "string" ? frame : new Uint8Array(frame);
    if (source.length > LARGEST_BODY) return;
    const payload = parseJson(source);
    const result = shaped(ResultSchema, payload);
    if (result !== undefined) this.#awaited.get(result.echo)?.(result);
    // It is not awaited: the results that it waits for arrive as later frames.
    else this.ctx.waitUntil(this.#receive(payload).catch((error: unknown) => report("onebot_event_failed", error)));
  }

  override webSocketClose(socket: WebSocket): void {
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
  }

  async act(action: Action): Promise<"done" | "failed" | "closed"> {
    const [socket] = this.#open(TAKES_ACTIONS);
    if (socket === undefined) return "closed";
    const echo = crypto.randomUUID();
    socket.send(JSON.stringify({ ...action, echo }));
    const result = await within(timeoutFor(action), new Promise<Result>((done) => this.#awaited.set(echo, done)));
    this.#awaited.delete(echo);
    return isDone(action, result ?? {}) ? "done" : "failed";
  }

  async rememberAccount(account: string): Promise<void> {
    if ((await this.latestAccount()) !== account) await this.ctx.storage.put("account", account);
  }

  latestAccount(): Promise<string | undefined> {
    return this.ctx.storage.get<string>("account");
  }

  #open(role: string): WebSocket[] {
    return this.ctx.getWebSockets(role).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  async #handleInTurn(message: Message): Promise<readonly Reply[]> {
    const { id } = message.from;
    const replies = Promise.resolve(this.#latest.get(id)).then(() => this.bot().handle(message));
    this.#latest.set(id, replies);
    await replies;
    if (this.#latest.get(id) === replies) this.#latest.delete(id);
    return replies;
  }

  async #receive(payload: unknown): Promise<void> {
    const event = await readEvent(payload);
    if (event.type === "removed") await this.bot().removedFrom(event.channel);
    if (event.type !== "message") return;
    const { message, chat } = event;
    const act = async (action: Action): Promise<boolean> => {
      const result = await this.act(action);
      return result === "closed" ? actByHttp(this.env, action) : result === "done";
    };
    const exchange = { bot: this.bot(), message, chat, act, whisper: whisperFor(this.env) };
    const replies = await this.#handleInTurn(message);
    await send(act, chat, await answer(replies, exchange));
    await finish(this.env, replies, exchange);
  }
}
