import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Change, defineRecord, type Placement } from "../../core/records/record.ts";
import { kcdText } from "./messages/play.ts";
import type { Contestant } from "./rules/match.ts";

const MOST_ROWS = 10;
/** Decoding a row for everyone who ever played would exceed the CPU limit in a large group. */
const MOST_PLACES = 100;
const RANK_ORDER = [
  ["wins", -1],
  ["games", 1],
  ["bestTurn", -1],
] as const;

const StandingSchema = v.object({ name: v.string(), wins: v.number(), games: v.number(), bestTurn: v.number() });

type Standing = v.InferOutput<typeof StandingSchema>;

/** One person's record over a channel's matches. */
export const standings = defineRecord({
  kind: "kcd",
  format: 1,
  schema: StandingSchema,
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
});

/** A match that was played to a win. One that was ended or abandoned counts for nothing. */
export interface MatchResult {
  readonly id: string;
  readonly winner: string;
  readonly players: readonly Contestant[];
}

export function standingChanges(channel: string, { winner, players }: MatchResult): Change[] {
  return players.map(({ id, name, bestTurn }) =>
    standings.at(channel, id).update((before) => ({
      name,
      wins: (before?.wins ?? 0) + (id === winner ? 1 : 0),
      games: (before?.games ?? 0) + 1,
      bestTurn: Math.max(before?.bestTurn ?? 0, bestTurn),
    })),
  );
}

function byRank(a: Standing, b: Standing): number {
  return RANK_ORDER.reduce((order, [field, direction]) => order || direction * (a[field] - b[field]), 0);
}

export function rankingReads({ channel, from }: Origin): Reads {
  // One more than is counted tells whether there are more.
  const leaders = { prefix: standings.under(channel).prefix, order: RANK_ORDER, limit: MOST_PLACES + 1 };
  return { slots: [standings.at(channel, from.id)], leaders: [leaders] };
}

/** The leaders, and the caller wherever they stand. Equal records share a place. */
export function ranking({ records, channel, from, voice }: Context): string {
  const all = records.list(standings.under(channel)).sort((a, b) => byRank(a.value, b.value));
  if (all.length === 0) return voice.say(kcdText.rankEmpty);
  const own = standings.at(channel, from.id).key;
  const rows = all
    .filter(({ slot }, index) => index < MOST_ROWS || slot.key === own)
    .map(({ value }) => {
      const place = all.findIndex((other) => byRank(other.value, value) === 0) + 1;
      return voice.say(kcdText.rankRow, {
        place: place > MOST_PLACES ? `${MOST_PLACES}+` : `${place}.`,
        name: value.name,
        wins: value.wins,
        games: value.games,
        bestTurn: value.bestTurn,
      });
    });
  const rest = all.length > MOST_PLACES ? kcdText.rankRestAtLeast : kcdText.rankRest;
  const unlisted = all.length - rows.length;
  return [voice.say(kcdText.rankTitle), ...rows, ...(unlisted > 0 ? [voice.say(rest, { count: unlisted })] : [])].join(
    "\n",
  );
}
