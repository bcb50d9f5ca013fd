import { voiceOf } from "../core/messages/voice.ts";
import type { Reply } from "../core/reply.ts";
import type { Delivery } from "../core/request/game-host.ts";
import type { Route } from "../core/request/message.ts";
import type { Dice } from "../dice/dice.ts";
import type { MatchRequest } from "../features/kcd/index.ts";
import { announcement, passTime, RESULT_LIFE_MS, step } from "../features/kcd/index.ts";
import type { Notice, PendingResult, Room } from "./room.ts";

const MINUTE_MS = 60 * 1000;
const MOST_EVENTS = 128;
/** A signed request is refused once it is ten minutes old, and its clock may have run ten minutes ahead. */
const EVENT_LIFE_MS = 20 * MINUTE_MS;
/** The largest match pauses after this many timeouts. */
const MOST_NOTICES = 12;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 30 * MINUTE_MS;
const MOST_RESULTS = 100;

/** The time of an entry into the object, and the ids of the notices that are on their way to the platform. */
export interface Moment {
  readonly now: number;
  readonly sending: { has(id: string): boolean };
}

export interface Announcement {
  readonly scopes: readonly string[];
  readonly route: Route;
  readonly reply: Reply;
  readonly nth: number;
  readonly notices: readonly string[];
}

interface Visit {
  readonly room: Room;
  /** The results to write once the room is saved. Each stays in the room until that is known to have worked. */
  readonly due: readonly PendingResult[];
}

/** A notice on its way is left to that send: anything else that told it might say it twice. */
function waiting(outbox: readonly Notice[], { sending }: Moment): Notice[] {
  return outbox.filter(({ id }) => !sending.has(id));
}

function withDelivery(room: Room, { channel, scopes, eventId, route = room.route }: Delivery, now: number): Room {
  const events = eventId === undefined ? room.events : [...room.events, eventId].slice(-MOST_EVENTS);
  const announced = JSON.stringify(route) === JSON.stringify(room.route) ? room.announced : 0;
  return { ...room, events, rememberUntil: now + EVENT_LIFE_MS, channel, scopes, route, announced };
}

/** A request arrives. Its reply takes the waiting notices with them. */
export function visitByMove(
  room: Room,
  request: MatchRequest,
  delivery: Delivery,
  dice: Dice,
  moment: Moment,
): Visit & { readonly reply: Reply } {
  const { now } = moment;
  const untold = waiting(room.outbox, moment);
  const { match, reply, result } = step({ match: room.game, untold }, request, dice, now);
  const outbox = room.outbox.filter((notice) => !untold.includes(notice));
  if (match === undefined && room.game === undefined) {
    return { room: untold.length === 0 ? room : { ...room, outbox }, reply, due: [] };
  }
  const due = result ? [{ channel: delivery.channel, result, wonAt: now, retryAt: now + FIRST_RETRY_MS }] : [];
  // An onlooker's request leaves the match as it is, and so its language too.
  const locale = match === room.game ? room.locale : request.locale;
  const results = [...room.results, ...due];
  return { room: { ...withDelivery(room, delivery, now), game: match, locale, outbox, results }, reply, due };
}

function withRetries(room: Room, now: number): Visit & { readonly dropped: number } {
  const alive = room.results.filter(({ wonAt }) => now < wonAt + RESULT_LIFE_MS).slice(-MOST_RESULTS);
  const due = alive.filter(({ retryAt }) => retryAt <= now);
  const results = alive.map((pending) =>
    due.includes(pending) ? { ...pending, retryAt: now + Math.min(now - pending.wonAt, LONGEST_RETRY_MS) } : pending,
  );
  return { room: { ...room, results }, due, dropped: room.results.length - alive.length };
}

/** The alarm rings: early, late or twice, since only the stored times decide what is due. */
export function visitByAlarm(
  before: Room,
  dice: Dice,
  moment: Moment,
): Visit & { readonly dropped: number; readonly announcement?: Announcement } {
  const { now } = moment;
  const { game: was, channel } = before;
  const { match, timeout, result } = passTime(was, dice, now, voiceOf(before.locale));
  const won = result && channel ? [{ channel, result, wonAt: now, retryAt: now + FIRST_RETRY_MS }] : [];
  const retried = withRetries(before, now);
  const results = [...retried.room.results, ...won];
  const visit = { ...retried, room: { ...retried.room, results }, due: [...retried.due, ...won] };
  if (was === undefined || timeout === undefined) return { ...visit, room: { ...visit.room, game: match } };

  const outbox = [...before.outbox, { ...timeout, id: `${was.id}-${was.revision + 1}` }].slice(-MOST_NOTICES);
  const room = { ...visit.room, game: match, outbox };
  if (room.route === undefined) return { ...visit, room };
  const untold = waiting(outbox, moment);
  const nth = room.announced + 1;
  const reply = announcement({ match, untold }, voiceOf(room.locale));
  const scopes = room.scopes ?? (channel === undefined ? [] : [channel]);
  return {
    ...visit,
    room: { ...room, announced: nth },
    announcement: { scopes, route: room.route, reply, nth, notices: untold.map(({ id }) => id) },
  };
}
