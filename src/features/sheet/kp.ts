import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf, runsTheGame, takeMention } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { fold } from "../../text/fold.ts";
import { sheetHelp } from "./messages/help.ts";
import { seatLabels, seatText } from "./messages/seat.ts";

interface Args {
  readonly clears: boolean;
  readonly person: Person | undefined;
}

export const kp = defineCommand({
  words: ["kp"],
  section: CARDS,
  help: sheetHelp.kp,
  takesMentions: true,
  slash: [
    slashForm({
      name: "kp",
      label: seatLabels.kp,
      options: {
        player: { type: "player", label: seatLabels.keeper },
        clear: { type: "flag", label: seatLabels.clearKeeper },
      },
      toText: ({ player, clear }): string => spaced(".kp", clear && "clr", player),
    }),
  ],
  parse(input: Input): Args {
    const { text, person } = takeMention(input);
    const clears = /^(?:clr|clear|del|off|清除|卸任)$/.test(fold(text));
    if (clears ? person !== undefined : text !== "") throw refusal(seatText.keeperUsage);
    return { clears, person };
  },
  reads: (_args: Args, { channel }: Origin): Reads => ({ slots: [keepers.at(channel)] }),
  run({ clears, person }: Args, context: Context): Outcome {
    if (context.isPrivate) throw refusal(seatText.keeperInGroups);
    const slot = keepers.at(context.channel);
    const keeper = context.records.get(slot);
    if (keeper !== undefined && !clears && person === undefined)
      return { reply: context.voice.say(seatText.keeperIs, { name: keeper.name }) };
    if (keeper === undefined && clears) return { reply: context.voice.say(seatText.noKeeper) };
    const { id, ownName: name } = playerOf(context, person?.id === context.from.id ? undefined : person);
    const takesEmptySeat = keeper === undefined && id === context.from.id;
    if (!(takesEmptySeat || runsTheGame(context))) throw refusal(seatText.keeperOnly);
    if (clears) return { reply: context.voice.say(seatText.keeperCleared), changes: [slot.remove()] };
    const since = keeper?.id === id ? keeper.since : context.now;
    const named = context.admin || (keeper?.id === id && keeper.named) || undefined;
    return {
      reply: context.voice.say(seatText.keeperNow, { name }),
      changes: [slot.put({ id, name, named, since, where: context.where })],
    };
  },
});
