import type { Context } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { channelSettings, keepers } from "../../core/records/channel.ts";
import { dieSetting, GAME_KEY } from "../../core/settings/built-in.ts";
import { describeSetting, listedSettings } from "./config.ts";
import { settingsText } from "./messages.ts";

/** Where the game was chosen, if not in this channel. */
function sourceOfGame({ scopes, records, channel, place }: Context): "server" | "parent" | "here" {
  const scope = scopes.find((each) => records.get(channelSettings.at(each))?.has(GAME_KEY)) ?? channel;
  if (scope === channel) return "here";
  return scope === place ? "server" : "parent";
}

/** What decides a roll here: the game, its house rule, any setting that is not at its default, the keeper and the card. */
export function inForce(context: Context): string {
  const { voice, settings, catalogue, records } = context;
  const { system, die } = settings;
  const familiesOff = catalogue.families.filter(settings.isOff);
  const shown = listedSettings(catalogue).filter((setting) => {
    if (setting.key === GAME_KEY || setting === dieSetting) return false;
    return setting.key === system.card.houseRules?.setting || settings.text(setting) !== setting.initial;
  });
  const keeper = records.get(keepers.at(context.channel));
  const { card, loaned } = playerOf(context);
  return [
    voice.say(settingsText.info, { game: voice.say(system.title), source: sourceOfGame(context), die }),
    ...shown.map((setting) => describeSetting(setting, context)),
    ...(familiesOff.length > 0 ? [voice.say(settingsText.familiesOff, { families: familiesOff.join(" ") })] : []),
    ...(keeper === undefined ? [] : [voice.say(settingsText.keeper, { name: keeper.name })]),
    ...(card === undefined ? [] : [voice.say(settingsText.card, { name: card.name, loaned })]),
  ].join("\n");
}
