import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { DICE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { expressionOption, rollInput } from "../roll/index.ts";
import { hiddenReads, hide } from "./hide.ts";
import { hiddenHelp, hiddenLabels } from "./messages.ts";

export const hiddenRoll = defineCommand({
  words: ["rh"],
  family: "rh",
  section: DICE,
  help: hiddenHelp.roll,
  joins: true,
  secret: true,
  forNonPlayers: true,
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
