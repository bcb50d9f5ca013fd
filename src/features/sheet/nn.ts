import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Player, playerOf } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { updateSeat } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { cleanName, isFreeName, rosterReads, saveListed } from "./collection.ts";
import { sheetHelp } from "./messages/help.ts";
import { seatLabels, seatText } from "./messages/seat.ts";

type Args = { readonly shows: true } | { readonly nick: string | undefined; readonly typed?: true };

/** A card on loan is left unnamed, since a name given here would also show where the card came from. */
function nameCard(context: Context, caller: Player, name: string | undefined): Change[] {
  const { card, record, loaned } = caller;
  if (name === undefined || card === undefined || record === undefined || card.named || loaned) return [];
  return isFreeName(context, name, record.id) ? saveListed(context, caller, { ...card, name, named: true }) : [];
}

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
    return { nick: /^(?:clr|clear|del|reset|清除|重置)$/.test(folded) ? undefined : cleanName(text), typed: true };
  },
  reads: (args: Args, origin: Origin): Reads => ("nick" in args && args.nick ? rosterReads(origin) : {}),
  run(args: Args, context: Context): Outcome {
    const caller = playerOf(context);
    if ("shows" in args) return { reply: context.voice.say(seatText.calledHere, { name: caller.name }) };
    const { nick } = args;
    if (args.typed && nick !== undefined) context.unread.name(nick);
    const name = nick ?? (caller.card?.named ? caller.card.name : caller.ownName);
    const { voice } = context;
    const naming = nameCard(context, caller, nick);
    const called =
      name === caller.ownName
        ? voice.say(seatText.calledOwnName, { name })
        : voice.say(seatText.nowCalled, { who: caller.ownName, name });
    return {
      reply: naming.length === 0 ? called : `${called}\n${voice.say(seatText.cardNamed, { name })}`,
      changes: [updateSeat(context, caller, (seat) => ({ ...seat, nick })), ...naming],
    };
  },
});
