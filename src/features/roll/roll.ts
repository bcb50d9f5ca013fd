import { defineCommand, type Input, type Result } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { rollHelp, rollLabels, rollText } from "./messages.ts";
import { expressionOption, rollOutcome } from "./roll-input.ts";

export const roll = defineCommand({
  words: ["r", "roll"],
  family: "r",
  section: DICE,
  help: rollHelp.roll,
  joins: true,
  forNonPlayers: true,
  slash: Object.entries({ r: rollLabels.roll, roll: rollLabels.inFull }).map(([name, label]) =>
    slashForm({
      name,
      label,
      options: { expr: expressionOption },
      toText: ({ expr }): string => spaced(".r", expr),
    }),
  ),
  // The expression can be parsed only once the card and the default die are known.
  parse: (input: Input): Input => input,
  worksOffline: (): boolean => true,
  run(input: Input, context: Context): Result {
    const outcome = rollOutcome(input, context);
    if (outcome === undefined) return undefined;
    const again = {
      kind: "button",
      label: context.voice.say(rollText.again),
      command: spaced(".r", input.text),
    } as const;
    return { ...outcome, reply: { ...outcome.reply, controls: [[again]] } };
  },
});
