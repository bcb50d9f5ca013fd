import type { Reply } from "../../core/reply.ts";
import type { Delivery, GameHost } from "../../core/request/game-host.ts";
import type { Store } from "../../core/store/store.ts";
import { Dice } from "../../dice/dice.ts";
import type { Random } from "../../dice/random.ts";
import { recordResult } from "./record-result.ts";
import type { GameRequest } from "./request.ts";
import { awaitsChoice, type Game } from "./rules/game.ts";
import { step } from "./step.ts";

/** The games of the library and the page. With no alarm, a passed deadline is noticed at the next game command. */
export function memoryGames(store: Store, random: Random, now: () => number): GameHost {
  const games = new Map<string, Game>();
  const played = new Set<string>();
  return {
    awaitsChoice: async (channel: string, user: string): Promise<boolean> => awaitsChoice(games.get(channel), user),
    async play(request: GameRequest, { channel, eventId }: Delivery): Promise<readonly Reply[]> {
      if (eventId !== undefined && played.has(eventId)) return [];
      const { game, reply, result } = step({ game: games.get(channel), untold: [] }, request, new Dice(random), now());
      if (eventId !== undefined) played.add(eventId);
      if (game === undefined) games.delete(channel);
      else games.set(channel, game);
      if (result !== undefined) await recordResult(store, channel, result, now());
      return [reply];
    },
    async abandon(channel: string): Promise<void> {
      games.delete(channel);
    },
  };
}
