import type { Catalogue } from "../../core/catalogue.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { dieSetting, GAME_KEY, gameSetting } from "../../core/settings/built-in.ts";
import type { Setting } from "../../core/settings/setting.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { MAX_SIDES } from "../../dice/limits.ts";
import { nameKey } from "../../text/fold.ts";
import { applySetting, isReset, seenFromPlace, takeServer } from "./apply.ts";
import { inForce } from "./info.ts";
import { settingsHelp, settingsLabels, settingsText } from "./messages.ts";

/** With no setting, the command only shows the game and the die. With no value, it resets the setting. */
interface Args {
  readonly setting?: Setting;
  readonly value?: string;
  readonly server: boolean;
  readonly info?: true;
}

const INFO_WORDS = ["info", "show", "信息", "查看"];
const serverOption = { type: "flag", label: settingsLabels.server } as const;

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
        options: {
          game: { type: "choice", label: settingsLabels.game, choices: titles, required: true },
          server: serverOption,
        },
        toText: ({ game, server }): string => spaced(".set", game, server && "server"),
      }),
      slashForm({
        name: "set",
        label: settingsLabels.set,
        sub: { name: "die", label: settingsLabels.die },
        options: {
          faces: { type: "integer", label: settingsLabels.die, min: 1, max: MAX_SIDES, required: true },
          server: serverOption,
        },
        toText: ({ faces, server }): string => spaced(".set", faces, server && "server"),
      }),
      slashForm({
        name: "set",
        label: settingsLabels.set,
        sub: { name: "info", label: settingsLabels.info },
        toText: (): string => ".set info",
      }),
    ],
    parse(input: Input): Args {
      const { server, text } = takeServer(input);
      if (text === "") return { server };
      if (INFO_WORDS.includes(nameKey(text))) return { server, info: true };
      if (isReset(text)) return { setting: dieSetting, server };
      for (const setting of settings) {
        const value = setting.read(text);
        if (value !== undefined) return { setting, value, server };
      }
      throw refusal(settingsText.setUsage, { games: Object.keys(titles), most: MAX_SIDES });
    },
    adminOnly: ({ setting }: Args): boolean => setting !== undefined,
    reads: ({ info }: Args, { channel }: Origin): Reads => (info ? { slots: [keepers.at(channel)] } : {}),
    keeperMay: ({ setting, server }: Args): boolean => setting?.key === GAME_KEY && !server,
    run({ setting, value, server, info }: Args, context: Context): Outcome {
      if (setting !== undefined) return applySetting(context, setting, value, server);
      const seen = server ? seenFromPlace(context) : context;
      if (info) return { reply: inForce(context) };
      const { chosen, die } = seen.settings;
      return { reply: context.voice.say(settingsText.setStatus, { game: chosen.id, die }) };
    },
  });
}
