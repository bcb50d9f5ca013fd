import { playerLabels } from "../messages/player.ts";
import { type SlashForm, type SlashValues, spaced } from "../slash.ts";

/** The values with the `others` among the players. */
export function withOthers({ others, ...values }: SlashValues): SlashValues {
  return others === undefined ? values : { ...values, player: spaced(values.player?.toString(), `${others}`) };
}

/** Discord's user option holds one person, so a form that has a `player` gains a text option for mentions of more. */
export function forSeveral<Args>(form: SlashForm<Args>): SlashForm<Args> {
  if (form.options?.player === undefined) return form;
  return {
    ...form,
    options: { ...form.options, others: { type: "text", label: playerLabels.others } },
    toText: (values: SlashValues): string => form.toText(withOthers(values)),
  };
}
