import type { Reply } from "../../core/reply.ts";
import type { Delivery, GameHost } from "../../core/request/game-host.ts";
import type { Store } from "../../core/store/store.ts";
import { Dice } from "../../dice/dice.ts";
import type { Random } from "../../dice/random.ts";
import { recordResult } from "./record-result.ts";
import { awaitsChoice, type Match } from "./rules/match.ts";
import { type MatchRequest, step } from "./step.ts";

/** The matches of the library and the page. With no alarm, a passed deadline is noticed at the next match command. */
export function memoryGames(store: Store, random: Random, now: () => number, onChange?: () => void): GameHost {
  const matches = new Map<string, Match>();
  const played = new Set<string>();
  return {
    awaitsChoice: async (channel: string, user: string): Promise<boolean> => awaitsChoice(matches.get(channel), user),
    async play(request: MatchRequest, { channel, eventId }: Delivery): Promise<readonly Reply[]> {
      if (eventId !== undefined && played.has(eventId)) return [];
      const { match, reply, result } = step(
        { match: matches.get(channel), untold: [] },
        request,
        new Dice(random),
        now(),
      );
      if (eventId !== undefined) played.add(eventId);
      if (match?.revision !== matches.get(channel)?.revision) onChange?.();
      if (match === undefined) matches.delete(channel);
      else matches.set(channel, match);
      if (result !== undefined) await recordResult(store, channel, result, now());
      return [reply];
    },
    async abandon(channel: string): Promise<void> {
      matches.delete(channel);
    },
  };
}
