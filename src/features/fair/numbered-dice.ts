import type { Context, Face, Origin } from "../../core/context.ts";
import type { DiceSource, Draw } from "../../core/dice-source.ts";
import type { Message } from "../../core/messages/message.ts";
import type { Slot } from "../../core/records/record.ts";
import { rollLine } from "./lines.ts";
import { fairText } from "./messages.ts";
import { openRounds } from "./records.ts";
import { diceOfRoll } from "./stream.ts";

/** About 6,000 everyday rolls. Every command in the channel reads the round, so it cannot grow without end. */
const LONGEST_ROUND = 120_000;
/** The rest are in the round's file. */
const MOST_FACES_SHOWN = 100;

function outside({ voice }: Context, why: Message): Draw {
  return { account: (): ReturnType<Draw["account"]> => ({ line: voice.say(why), changes: [] }) };
}

export const numberedDice: DiceSource = {
  slots: ({ channel }: Origin): Slot<unknown>[] => [openRounds.at(channel)],
  offlineNote: fairText.outside.unsaved,
  draw(context: Context, canSave: boolean): Draw | undefined {
    const slot = openRounds.at(context.channel);
    const round = context.records.get(slot);
    if (round === undefined) return undefined;
    if (!canSave) return outside(context, fairText.outside.unsaved);
    if (round.phrases.length === 0) return outside(context, fairText.outside.noPhrase);
    if (round.rolls.length >= LONGEST_ROUND) return outside(context, fairText.outside.full);
    const count = round.count + 1;
    return {
      random: diceOfRoll(round.secret, round.phrases, count),
      account: (faces: readonly Face[]): ReturnType<Draw["account"]> => ({
        line: rollLine(count, faces, MOST_FACES_SHOWN),
        changes: [slot.put({ ...round, count, rolls: `${round.rolls}${rollLine(count, faces)}\n` })],
      }),
    };
  },
};
