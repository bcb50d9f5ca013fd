import type { Voice } from "../../../core/messages/voice.ts";
import type { Player } from "../../../core/player.ts";
import type { Button } from "../../../core/reply.ts";
import { barToLuck, barToPush, LUCK, missedBy } from "../rules/second-chance.ts";
import type { LastFailure } from "./last-failure.ts";
import { secondChanceText } from "./messages.ts";

/** A button for each way in which the player can still turn the failure round. */
export function secondChances(failure: LastFailure, { card }: Player, voice: Voice): Button[] {
  const { stamp } = failure;
  const points = missedBy(failure);
  const affords = points <= (card?.values.get(LUCK) ?? 0);
  const push: Button = { kind: "button", label: voice.say(secondChanceText.pushButton), command: ".push", stamp };
  const luck: Button = {
    kind: "button",
    label: voice.say(secondChanceText.luckButton, { points }),
    command: ".luck",
    stamp,
  };
  return [...(barToPush(failure) ? [] : [push]), ...(barToLuck(failure) || !affords ? [] : [luck])];
}
