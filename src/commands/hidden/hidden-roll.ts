import { hiddenLabels, hiddenRollHelp } from "../../i18n/hidden.ts";
import { defineCommand, type Input, type Outcome } from "../command.ts";
import type { Context, Origin, Reads } from "../context.ts";
import { expressionOption, rollInput } from "../dice/roll-text.ts";
import { slashForm, spaced } from "../slash.ts";
import { hiddenReads, hide } from "./hide.ts";

export const hiddenRoll = defineCommand({
  words: ["rh"],
  family: "rh",
  section: "dice",
  help: hiddenRollHelp,
  joins: true,
  secret: true,
  slash: [
    slashForm({
      name: "rh",
      label: hiddenLabels.roll,
      options: { expr: expressionOption },
      toText: ({ expr }): string => spaced(".rh", expr),
    }),
  ],
  parse: (input: Input): Input => input,
  reads: (_input: Input, origin: Origin): Reads => hiddenReads(origin),
  async run(input: Input, context: Context): Promise<Outcome | undefined> {
    const reply = rollInput(input, context);
    return reply && hide(context, { reply });
  },
});
