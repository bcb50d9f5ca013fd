import { DurableObject } from "cloudflare:workers";
import { CATALOGUE } from "../catalogue.ts";
import { voiceOf } from "../core/messages/voice.ts";
import type { Reply } from "../core/reply.ts";
import type { Delivery } from "../core/request/game-host.ts";
import type { Route } from "../core/request/message.ts";
import { report } from "../core/request/report.ts";
import { isPlaceShunned } from "../core/request/standing.ts";
import { readDefaults } from "../core/settings/defaults.ts";
import { Dice } from "../dice/dice.ts";
import { secureRandom } from "../dice/random.ts";
import type { Env } from "../env.ts";
import type { MatchRequest } from "../features/kcd/index.ts";
import { awaitsChoice, isKcdOff, recordResult, withTimeoutsFirst } from "../features/kcd/index.ts";
import { d1Store } from "../store/d1-store.ts";
import { decodeRoom, EMPTY_ROOM, type Notice, nextWake, type PendingResult, type Room } from "./room.ts";
import { type Announcement, type Moment, visitByAlarm, visitByMove } from "./visit.ts";

const ROOM_KEY = "room";
/**
 * How long a reply waits, once its move is saved, for a result to reach D1 or for a notice to reach the chat.
 * So the ranking is usually current when it is read, and a reply seldom overtakes the timeout that explains it.
 */
const TIMEOUT_MS = 1000;
const SETTINGS_TIMEOUT_MS = 3000;

/**
 * One channel's dice game. Other requests get in at any await but those on the object's own storage,
 * so nothing else is awaited between a load and its save, and whatever follows a send or a D1 call loads afresh.
 */
export abstract class GameObject extends DurableObject<Env> {
  /**
   * The sends under way, by the id of each notice that they tell.
   * They are kept in memory on purpose: a send dies with the object, and its notices must then wait like any others.
   */
  readonly #sending = new Map<string, Promise<void>>();

  /**
   * Says something with no message to answer, and tells whether it arrived. It never throws or hangs.
   * `nth` counts the notices sent along this route, from 1, whether or not they arrived.
   */
  protected abstract announce(route: Route, reply: Reply, nth: number, scopes: readonly string[]): Promise<boolean>;

  /** A notice for a channel that is switched off must wait, but not for a store that is slow to say so. */
  protected async isSilenced(scopes: readonly string[]): Promise<boolean> {
    const place = scopes.at(-1);
    if (place === undefined) return false;
    const defaults = readDefaults(this.env.DEFAULTS, CATALOGUE).values;
    const services = { store: d1Store(this.env.DB), defaults, catalogue: CATALOGUE, report };
    const isOff = Promise.all([isKcdOff(scopes, services), isPlaceShunned(place, services)]).then((each) =>
      each.includes(true),
    );
    return (await Promise.race([isOff, scheduler.wait(SETTINGS_TIMEOUT_MS)])) === true;
  }

  protected now(): number {
    return Date.now();
  }

  protected dice(): Dice {
    return new Dice(secureRandom);
  }

  awaitsChoice(user: string): boolean {
    return awaitsChoice(this.#load().game, user);
  }

  async play(request: MatchRequest, delivery: Delivery): Promise<readonly Reply[]> {
    const before = this.#load();
    if (delivery.eventId !== undefined && before.events.includes(delivery.eventId)) return [];
    const { room, reply, due } = visitByMove(before, request, delivery, this.dice(), this.#moment());
    if (room !== before) await this.#save(room);
    const onTheirWay = room.outbox.map(({ id }) => id);
    if (due.length === 0 && onTheirWay.length === 0) return [reply];

    const sends = onTheirWay.map((id) => this.#sending.get(id));
    await Promise.race([Promise.all([this.#record(due), ...sends]), scheduler.wait(TIMEOUT_MS)]);
    // A send that is merely slow may yet arrive, but a timeout told twice is better than one told too late.
    const untold = await this.#takeNotices(onTheirWay);
    return [
      untold.length === 0
        ? reply
        : withTimeoutsFirst({ match: this.#load().game, untold }, reply, voiceOf(request.locale)),
    ];
  }

  abandon(): Promise<void> {
    return this.#save(EMPTY_ROOM);
  }

  override async alarm(): Promise<void> {
    const { room, announcement, due, dropped } = visitByAlarm(this.#load(), this.dice(), this.#moment());
    const saved = this.#save(room);
    if (dropped > 0) report("game_result_lost", undefined, { games: dropped });
    // One alarm runs at a time, so waiting here for a silent platform or for D1 would hold up the next timeout.
    if (announcement !== undefined) {
      const sent = saved.then(() => this.#send(announcement));
      for (const id of announcement.notices) this.#sending.set(id, sent);
      this.ctx.waitUntil(sent);
    }
    await saved;
    this.ctx.waitUntil(this.#record(due));
  }

  #moment(): Moment {
    return { now: this.now(), sending: this.#sending };
  }

  /** A room that cannot be read counts as empty, or its channel could never play again. */
  #load(): Room {
    const stored = this.ctx.storage.kv.get<string>(ROOM_KEY);
    try {
      return stored === undefined ? EMPTY_ROOM : decodeRoom(stored);
    } catch (error) {
      report("game_unreadable", error);
      return EMPTY_ROOM;
    }
  }

  async #save(room: Room): Promise<void> {
    const { storage } = this.ctx;
    const wake = nextWake(room, this.now());
    if (wake === undefined) {
      // This takes the alarm with it.
      await storage.deleteAll();
    } else {
      storage.kv.put(ROOM_KEY, JSON.stringify(room));
      await storage.setAlarm(wake);
    }
  }

  async #send({ scopes, route, reply, nth, notices }: Announcement): Promise<void> {
    const arrived = await this.announce(route, reply, nth, scopes);
    for (const id of notices) this.#sending.delete(id);
    if (arrived) await this.#takeNotices(notices);
  }

  /** Removes those of the notices that are still in the outbox, and gives them. */
  async #takeNotices(ids: readonly string[]): Promise<Notice[]> {
    const room = this.#load();
    const taken = room.outbox.filter(({ id }) => ids.includes(id));
    if (taken.length > 0) await this.#save({ ...room, outbox: room.outbox.filter(({ id }) => !ids.includes(id)) });
    return taken;
  }

  async #record(due: readonly PendingResult[]): Promise<void> {
    for (const { channel, result } of due) {
      try {
        await recordResult(d1Store(this.env.DB), channel, result, this.now());
        const room = this.#load();
        await this.#save({ ...room, results: room.results.filter((pending) => pending.result.id !== result.id) });
      } catch (error) {
        report("game_result_delayed", error);
      }
    }
  }
}
