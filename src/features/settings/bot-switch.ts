import { version } from "../../../package.json";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { botSetting } from "../../core/settings/built-in.ts";
import { changeSetting } from "../../core/settings/change.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { settingsHelp, settingsLabels, settingsText, switchNames } from "./messages.ts";

interface Args {
  readonly state: string | undefined;
}

export const botSwitch = defineCommand({
  words: ["bot"],
  section: TABLE,
  help: settingsHelp.bot,
  joins: true,
  slash: [
    slashForm({
      name: "bot",
      label: settingsLabels.bot,
      options: { state: { type: "choice", label: settingsLabels.state, choices: switchNames } },
      toText: ({ state }): string => spaced(".bot", state),
    }),
  ],
  parse({ text, folded }: Input): Args {
    const state = botSetting.read(text);
    if (state === undefined && !/^(?:about|info|关于)?$/.test(folded)) throw refusal(settingsText.botUsage);
    return { state };
  },
  adminOnly: ({ state }: Args): boolean => state !== undefined,
  vital: (): boolean => true,
  wakes: ({ state }: Args): boolean => state === "on",
  run({ state }: Args, context: Context): Outcome {
    if (state === undefined)
      return { reply: context.voice.say(settingsText.about, { name: context.voice.botName ?? "edgedice", version }) };
    const changes = [changeSetting(context, botSetting.key, state).change];
    return { reply: context.voice.say(state === "off" ? settingsText.botOff : settingsText.botOn), changes };
  },
});
