import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { updateSeat } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { cleanName } from "./collection.ts";
import { sheetHelp } from "./messages/help.ts";
import { seatLabels, seatText } from "./messages/seat.ts";

type Args = { readonly shows: true } | { readonly nick: string | undefined };

export const nn = defineCommand({
  words: ["nn"],
  family: "pc",
  section: CARDS,
  help: sheetHelp.nn,
  slash: [
    slashForm({
      name: "nn",
      label: seatLabels.nn,
      options: { name: { type: "text", label: seatLabels.nick }, clear: { type: "flag", label: seatLabels.clearNick } },
      toText: ({ name, clear }): string => spaced(".nn", clear ? "clr" : name),
      toArgs({ name, clear }): Args {
        if (clear) return { nick: undefined };
        return name ? { nick: cleanName(name) } : { shows: true };
      },
    }),
  ],
  parse({ text, folded }: Input): Args {
    if (text === "") return { shows: true };
    return { nick: /^(?:clr|clear|del|reset|清除|重置)$/.test(folded) ? undefined : cleanName(text) };
  },
  run(args: Args, context: Context): Outcome {
    const caller = playerOf(context);
    if ("shows" in args) return { reply: context.voice.say(seatText.calledHere, { name: caller.name }) };
    const { nick } = args;
    const name = nick ?? (caller.card?.named ? caller.card.name : caller.ownName);
    return {
      reply:
        name === caller.ownName
          ? context.voice.say(seatText.calledOwnName, { name })
          : context.voice.say(seatText.nowCalled, { who: caller.ownName, name }),
      changes: [updateSeat(context, caller, (seat) => ({ ...seat, nick }))],
    };
  },
});
