import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { ownSettings } from "../../core/settings/change.ts";
import { FAMILIES, readSetting, SETTINGS, type Setting, valueInForce } from "../../core/settings/table.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { nearNames } from "../../text/near-names.ts";
import { applySetting, isReset } from "./apply.ts";
import { configHelp, settingsLabels, settingsText } from "./messages.ts";

type Args =
  | { readonly action: "list" }
  | { readonly action: "show"; readonly key: string; readonly setting: Setting }
  | { readonly action: "set"; readonly key: string; readonly value: string | undefined };

export function describeValues(setting: Setting, locale: Locale): string {
  return "choices" in setting ? setting.choices.join(" / ") : settingsText[locale].range(setting.min, setting.max);
}

function parseConfig({ text, folded }: Input): Args {
  if (folded === "") return { action: "list" };
  const [whole = "", key = ""] = /^([a-z_.]+)[\s=:]*/.exec(folded) ?? [];
  const setting = SETTINGS.get(key);
  if (setting === undefined) {
    throw refusal(settingsText, (say) => say.unknown(clip(key || text, 30), nearNames(key, SETTINGS.keys())));
  }
  const typed = text.slice(whole.length);
  if (typed === "") return { action: "show", key, setting };
  if (key === "exit") throw refusal(settingsText, (say) => say.operatorOnly(key));
  const value = readSetting(key, typed);
  if (value === undefined && !isReset(typed)) {
    throw new Refusal((locale) => settingsText[locale].badValue(key, clip(typed, 30), describeValues(setting, locale)));
  }
  return { action: "set", key, value };
}

function describe(key: string, context: Context): string {
  const say = settingsText[context.locale];
  const value = key === "lang" ? context.locale : valueInForce(key, ownSettings(context), context.defaults);
  return say.line(key, value ?? say.unset, say.meanings.get(key) ?? say.familyMeaning(key));
}

function list(context: Context): string {
  const say = settingsText[context.locale];
  const off = context.settings.familiesOff;
  return [
    say.heading,
    ...[...say.meanings.keys()].filter((key) => key !== "bot").map((key) => describe(key, context)),
    say.familiesOn(FAMILIES.filter((family) => !off.includes(family)).join(" ")),
    ...(off.length > 0 ? [say.familiesOff(off.join(" "))] : []),
  ].join("\n");
}

export const config = defineCommand({
  words: ["config"],
  section: "table",
  help: configHelp,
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
    const takes = settingsText[context.locale].takes(describeValues(args.setting, context.locale));
    return { reply: `${describe(args.key, context)}\n${takes}` };
  },
});
