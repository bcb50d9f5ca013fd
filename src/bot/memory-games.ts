import type { Reply } from "../commands/reply.ts";
import type { Random } from "../dice/random.ts";
import type { GameHost } from "./game-host.ts";
import type { Store } from "./store.ts";

export function memoryGames(_store: Store, _random: Random, _now: () => number): GameHost {
  return {
    awaitsChoice: async (): Promise<boolean> => false,
    play: async (): Promise<Reply[]> => [],
    abandon: async (): Promise<void> => {},
  };
}
