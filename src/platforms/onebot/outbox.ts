import { HOUR_MS } from "../../core/durations.ts";
import type { Chat } from "./event.ts";
import type { Segment } from "./segments.ts";

const MOST_WAITING = 50;
/** After this long the table has moved on. */
const KEPT_MS = HOUR_MS;

/** What is left of a reply whose socket was lost. */
export interface WaitingReply {
  readonly eventId: string;
  /** The id of the person whom it answers. */
  readonly to: string;
  readonly chat: Chat;
  readonly messages: Segment[][];
  readonly at: number;
  /** The echo under which its first message went unanswered. */
  readonly echo?: string;
}

/** The replies that wait for an account to connect again. Nothing is written while replies arrive. */
export class Outbox {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async keep(reply: WaitingReply): Promise<void> {
    await this.#save([...(await this.#load()), reply].slice(-MOST_WAITING));
  }

  /** Removes the replies that match, and gives them. Those that are too old go too. */
  async take(matches: (reply: WaitingReply) => boolean): Promise<WaitingReply[]> {
    const all = await this.#load();
    const fresh = all.filter(({ at }) => Date.now() < at + KEPT_MS);
    const left = fresh.filter((reply) => !matches(reply));
    if (left.length < all.length) await this.#save(left);
    return fresh.filter(matches);
  }

  async #load(): Promise<WaitingReply[]> {
    return (await this.#storage.get<WaitingReply[]>("outbox")) ?? [];
  }

  async #save(waiting: readonly WaitingReply[]): Promise<void> {
    await this.#storage.put("outbox", waiting);
    if (waiting.length > 0) await this.#storage.setAlarm(Math.min(...waiting.map(({ at }) => at)) + KEPT_MS + 1000);
  }
}
