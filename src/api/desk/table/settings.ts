import type { Context } from "../../../core/context.ts";
import { isNamedKeeper } from "../../../core/player.ts";
import { GAME_KEY } from "../../../core/settings/built-in.ts";
import type { Setting } from "../../../core/settings/setting.ts";
import { isForKeepers } from "../../../features/settings/index.ts";
import type { TableSetting } from "./shapes.ts";

function allowedOf({ key, allowed }: Setting, { catalogue, voice }: Context): TableSetting["allowed"] {
  if (!("choices" in allowed)) return allowed;
  const nameOf = (choice: string): string => {
    const system = key === GAME_KEY ? catalogue.system(choice) : undefined;
    return system ? voice.say(system.title) : choice;
  };
  return { choices: allowed.choices.map((choice) => [choice, nameOf(choice)]) };
}

/** The commands that a family's switch turns off say more than its name does. */
function wordsOf(family: string, { catalogue }: Context): string {
  const words = catalogue.commands.flatMap((command) => (command.family === family ? (command.words[0] ?? []) : []));
  return [...new Set(words)].map((word) => (/^[a-z]/.test(word) ? `.${word}` : word)).join(" ");
}

export function settingsOf(context: Context): TableSetting[] {
  const { catalogue, settings, voice, admin } = context;
  const isNamed = isNamedKeeper(context);
  return [...catalogue.settings.values()]
    .filter(({ operatorOnly }) => !operatorOnly)
    .map((setting) => {
      const isFamily = catalogue.families.includes(setting.key);
      return {
        key: setting.key,
        meaning: isFamily ? wordsOf(setting.key, context) : setting.meaning(voice),
        value: settings.text(setting),
        allowed: allowedOf(setting, context),
        explained: Object.entries(setting.explained ?? {}).map(([choice, said]) => [choice, voice.say(said)] as const),
        isFamily,
        editable: admin || (isNamed && isForKeepers(setting, catalogue)),
      };
    });
}
