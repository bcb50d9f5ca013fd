import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { ownSettings } from "../../core/settings/change.ts";
import { FAMILIES, readSetting, SETTINGS, type Setting, valueInForce } from "../../core/settings/table.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { nearNames } from "../../text/near-names.ts";
import { applySetting, isReset } from "./apply.ts";
import { settingsHelp, settingsLabels, settingsText } from "./messages.ts";

type Args =
  | { readonly action: "list" }
  | { readonly action: "show"; readonly key: string; readonly setting: Setting }
  | { readonly action: "set"; readonly key: string; readonly value: string | undefined };

export function describeValues(setting: Setting, voice: Voice): string {
  return "choices" in setting
    ? setting.choices.join(" / ")
    : voice.say(settingsText.range, { min: setting.min, max: setting.max });
}

function parseConfig({ text, folded }: Input): Args {
  if (folded === "") return { action: "list" };
  const [whole = "", key = ""] = /^([a-z_.]+)[\s=:]*/.exec(folded) ?? [];
  const setting = SETTINGS.get(key);
  if (setting === undefined) {
    const shown = clip(key || text, 30);
    const near = nearNames(key, SETTINGS.keys());
    throw near.length > 0
      ? refusal(settingsText.misspelled, { key: shown, near })
      : refusal(settingsText.unknown, { key: shown });
  }
  const typed = text.slice(whole.length);
  if (typed === "") return { action: "show", key, setting };
  if (key === "exit") throw refusal(settingsText.operatorOnly, { key });
  const value = readSetting(key, typed);
  if (value === undefined && !isReset(typed)) {
    throw new Refusal((voice) =>
      voice.say(settingsText.badValue, { key, value: clip(typed, 30), values: describeValues(setting, voice) }),
    );
  }
  return { action: "set", key, value };
}

function describe(key: string, context: Context): string {
  const value = key === "lang" ? context.voice.locale : valueInForce(key, ownSettings(context), context.defaults);
  return context.voice.say(settingsText.line, {
    key,
    value: value ?? context.voice.say(settingsText.unset),
    meaning:
      context.voice.pick(settingsText.meanings).get(key) ??
      context.voice.say(settingsText.familyMeaning, { family: key }),
  });
}

function list(context: Context): string {
  const off = context.settings.familiesOff;
  return [
    context.voice.say(settingsText.heading),
    ...[...context.voice.pick(settingsText.meanings).keys()]
      .filter((key) => key !== "bot")
      .map((key) => describe(key, context)),
    context.voice.say(settingsText.familiesOn, {
      families: FAMILIES.filter((family) => !off.includes(family)).join(" "),
    }),
    ...(off.length > 0 ? [context.voice.say(settingsText.familiesOff, { families: off.join(" ") })] : []),
  ].join("\n");
}

export const config = defineCommand({
  words: ["config"],
  section: "table",
  help: settingsHelp.config,
  slash: [
    slashForm({
      name: "config",
      label: settingsLabels.config,
      options: {
        key: { type: "text", label: settingsLabels.key, suggest: { list: (): Iterable<string> => SETTINGS.keys() } },
        value: { type: "text", label: settingsLabels.value },
      },
      toText: ({ key, value }): string => spaced(".config", key, value),
    }),
  ],
  parse: parseConfig,
  adminOnly: ({ action }: Args): boolean => action === "set",
  run(args: Args, context: Context): Outcome {
    if (args.action === "list") return { reply: list(context) };
    if (args.action === "set") return applySetting(context, args.key, args.value);
    const takes = context.voice.say(settingsText.takes, { values: describeValues(args.setting, context.voice) });
    return { reply: `${describe(args.key, context)}\n${takes}` };
  },
});
