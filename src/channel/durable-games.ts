import type { Reply } from "../core/reply.ts";
import type { Delivery, GameHost } from "../core/request/game-host.ts";
import type { MatchRequest } from "../features/kcd/index.ts";
import type { GameObject } from "./game-object.ts";

export function durableGames(namespace: DurableObjectNamespace): GameHost {
  const roomOf = (channel: string): DurableObjectStub<GameObject> =>
    (namespace as unknown as DurableObjectNamespace<GameObject>).getByName(channel);
  return {
    awaitsChoice: async (channel: string, user: string): Promise<boolean> => roomOf(channel).awaitsChoice(user),
    play: async (request: MatchRequest, delivery: Delivery): Promise<readonly Reply[]> =>
      roomOf(delivery.channel).play(request, delivery),
    abandon: async (channel: string): Promise<void> => roomOf(channel).abandon(),
  };
}
