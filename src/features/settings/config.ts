import type { Catalogue } from "../../core/catalogue.ts";
import { type Command, defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { botSetting } from "../../core/settings/built-in.ts";
import type { Setting } from "../../core/settings/setting.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { applySetting, currentValue, isForKeepers, isReset, seenFromPlace, takeServer } from "./apply.ts";
import { settingsHelp, settingsLabels, settingsText } from "./messages.ts";

type Request =
  | { readonly action: "list" }
  | { readonly action: "show"; readonly setting: Setting }
  | { readonly action: "set"; readonly setting: Setting; readonly value: string | undefined };

type Args = Request & { readonly server: boolean };

const LONGEST_QUOTE = 30;

export function describeValues({ allowed }: Setting): Phrase {
  return "choices" in allowed ? (): string => allowed.choices.join(" / ") : phrase(settingsText.range, allowed);
}

/** The settings that get a line each. The families' switches share one. */
export function listedSettings({ settings, families }: Catalogue): Setting[] {
  return [...settings.values()].filter(({ key }) => !families.includes(key));
}

function unknownSetting(typed: string, near: readonly string[]): Refusal {
  const key = clip(typed, LONGEST_QUOTE);
  return near.length > 0 ? refusal(settingsText.misspelled, { key, near }) : refusal(settingsText.unknown, { key });
}

function parseConfig(text: string, { settings }: Catalogue): Request {
  const folded = fold(text);
  if (folded === "") return { action: "list" };
  // Digits belong to the key only if that makes a known one, so that `.config die20` sets the die.
  const withDigits = /^([a-z_.\d]+)[\s=:]*/.exec(folded);
  const found = settings.has(withDigits?.[1] ?? "") ? withDigits : /^([a-z_.]+)[\s=:]*/.exec(folded);
  const [whole = "", key = ""] = found ?? [];
  const setting = settings.get(key);
  if (setting === undefined) throw unknownSetting(key || text, nearNames(key, settings.keys()));
  const typed = text.slice(whole.length);
  if (typed === "") return { action: "show", setting };
  if (setting.operatorOnly) throw refusal(settingsText.operatorOnly, { key });
  const value = setting.read(typed);
  if (value === undefined && !isReset(typed)) {
    throw refusal(settingsText.badValue, { key, value: clip(typed, LONGEST_QUOTE), values: describeValues(setting) });
  }
  return { action: "set", setting, value };
}

export function describeSetting(setting: Setting, context: Context): string {
  const { voice } = context;
  const value = currentValue(setting, context) ?? voice.say(settingsText.unset);
  return voice.say(settingsText.line, { key: setting.key, value, meaning: setting.meaning });
}

function list(context: Context, server: boolean): string {
  const { catalogue, voice } = context;
  const off = context.catalogue.families.filter(context.settings.isOff);
  const on = catalogue.families.filter((family) => !off.includes(family));
  return [
    voice.say(server && context.place !== context.channel ? settingsText.serverHeading : settingsText.heading),
    // The bot is on wherever this list can be asked for.
    ...listedSettings(catalogue)
      .filter((setting) => setting !== botSetting)
      .map((setting) => describeSetting(setting, context)),
    voice.say(settingsText.familiesOn, { families: on.join(" ") }),
    ...(off.length > 0 ? [voice.say(settingsText.familiesOff, { families: off.join(" ") })] : []),
  ].join("\n");
}

export function configCommand(catalogue: Catalogue): Command {
  const keys = (): Iterable<string> => catalogue.settings.keys();
  return defineCommand({
    words: ["config"],
    section: TABLE,
    help: settingsHelp.config,
    slash: [
      slashForm({
        name: "config",
        label: settingsLabels.config,
        options: {
          key: { type: "text", label: settingsLabels.key, suggest: { list: keys } },
          value: { type: "text", label: settingsLabels.value },
          server: { type: "flag", label: settingsLabels.server },
        },
        toText: ({ key, value, server }): string => spaced(".config", server && "server", key, value),
      }),
    ],
    parse(input: Input): Args {
      const { server, text } = takeServer(input);
      return { ...parseConfig(text, catalogue), server };
    },
    adminOnly: ({ action }: Args): boolean => action === "set",
    keeperMay: (args: Args): boolean => args.action === "set" && !args.server && isForKeepers(args.setting, catalogue),
    wakes: (args: Args): boolean => args.action === "set" && args.server && args.setting === botSetting,
    run(args: Args, context: Context): Outcome {
      if (args.action === "set") return applySetting(context, args.setting, args.value, args.server);
      const seen = args.server ? seenFromPlace(context) : context;
      if (args.action === "list") return { reply: list(seen, args.server) };
      const takes = context.voice.say(settingsText.takes, { values: describeValues(args.setting) });
      return { reply: `${describeSetting(args.setting, seen)}\n${takes}` };
    },
  });
}
