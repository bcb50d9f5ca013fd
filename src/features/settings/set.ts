import type { Catalogue } from "../../core/catalogue.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { dieSetting, gameSetting } from "../../core/settings/built-in.ts";
import type { Setting } from "../../core/settings/setting.ts";
import { slashForm } from "../../core/slash.ts";
import { MAX_SIDES } from "../../dice/limits.ts";
import { applySetting, isReset } from "./apply.ts";
import { settingsHelp, settingsLabels, settingsText } from "./messages.ts";

/** With no setting, the command only shows the game and the die. With no value, it resets the setting. */
interface Args {
  readonly setting?: Setting;
  readonly value?: string;
}

export function setCommand({ systems }: Catalogue): Command {
  const settings = [gameSetting(systems), dieSetting];
  const titles = Object.fromEntries(systems.map(({ id, title }) => [id, title]));
  return defineCommand({
    words: ["set"],
    section: TABLE,
    help: settingsHelp.set,
    joins: true,
    slash: [
      slashForm({
        name: "set",
        label: settingsLabels.set,
        sub: { name: "game", label: settingsLabels.game },
        options: { game: { type: "choice", label: settingsLabels.game, choices: titles, required: true } },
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
      if (isReset(text)) return { setting: dieSetting };
      for (const setting of settings) {
        const value = setting.read(text);
        if (value !== undefined) return { setting, value };
      }
      throw refusal(settingsText.setUsage, { games: Object.keys(titles), most: MAX_SIDES });
    },
    adminOnly: ({ setting }: Args): boolean => setting !== undefined,
    run({ setting, value }: Args, context: Context): Outcome {
      if (setting !== undefined) return applySetting(context, setting, value);
      const { chosen, die } = context.settings;
      return { reply: context.voice.say(settingsText.setStatus, { game: chosen.id, die }) };
    },
  });
}
