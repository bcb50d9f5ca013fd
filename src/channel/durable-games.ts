import type { GameHost } from "../bot/game-host.ts";
import type { Reply } from "../commands/reply.ts";

export function durableGames(_namespace: DurableObjectNamespace): GameHost {
  return {
    awaitsChoice: async (): Promise<boolean> => false,
    play: async (): Promise<Reply[]> => [],
    abandon: async (): Promise<void> => {},
  };
}
