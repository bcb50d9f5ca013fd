import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { readSetting } from "../../core/settings/table.ts";
import { slashForm } from "../../core/slash.ts";
import { MAX_SIDES } from "../../dice/limits.ts";
import { applySetting, isReset } from "./apply.ts";
import { gameNames, settingsHelp, settingsLabels, settingsText } from "./messages.ts";

/** With no key, it only shows the two settings. */
interface Args {
  readonly key?: "game" | "die";
  readonly value?: string;
}

export const set = defineCommand({
  words: ["set"],
  section: "table",
  help: settingsHelp.set,
  joins: true,
  slash: [
    slashForm({
      name: "set",
      label: settingsLabels.set,
      sub: { name: "game", label: settingsLabels.game },
      options: { game: { type: "choice", label: settingsLabels.game, choices: gameNames, required: true } },
      toText: ({ game }): string => `.set ${game}`,
    }),
    slashForm({
      name: "set",
      label: settingsLabels.set,
      sub: { name: "die", label: settingsLabels.die },
      options: { faces: { type: "integer", label: settingsLabels.die, min: 1, max: MAX_SIDES, required: true } },
      toText: ({ faces }): string => `.set ${faces}`,
    }),
  ],
  parse({ text }: Input): Args {
    if (text === "") return {};
    if (isReset(text)) return { key: "die" };
    for (const key of ["game", "die"] as const) {
      const value = readSetting(key, text);
      if (value !== undefined) return { key, value };
    }
    throw refusal(settingsText.setUsage, { most: MAX_SIDES });
  },
  adminOnly: ({ key }: Args): boolean => key !== undefined,
  run({ key, value }: Args, context: Context): Outcome {
    if (key !== undefined) return applySetting(context, key, value);
    return {
      reply: context.voice.say(settingsText.setStatus, { game: context.settings.game, die: context.settings.die }),
    };
  },
});
