import { type Card, type CardData, cardOf } from "../cards/card.ts";
import type { Glossary } from "../cards/term.ts";
import type { Board } from "./board.ts";
import type { Command } from "./command.ts";
import type { DiceSource } from "./dice-source.ts";
import type { Feature } from "./feature.ts";
import type { GameSystem } from "./game-system.ts";
import { type Journal, NO_JOURNAL } from "./journal.ts";
import { botText } from "./messages/bot.ts";
import { diceErrorText, diceText } from "./messages/dice.ts";
import { levelNames } from "./messages/levels.ts";
import type { MessageCatalogue } from "./messages/message.ts";
import { playerLabels, playerText } from "./messages/player.ts";
import { punctuationText } from "./messages/punctuation.ts";
import { settingMeanings } from "./messages/settings.ts";
import { listText } from "./messages/voice.ts";
import { type Section, sectionNames } from "./section.ts";
import {
  botSetting,
  dieSetting,
  exitSetting,
  familySwitch,
  gameSetting,
  langSetting,
  markdownSetting,
  prefixSetting,
} from "./settings/built-in.ts";
import type { Setting } from "./settings/setting.ts";
import type { SpeakerSource } from "./speaker.ts";
import { unreadText } from "./unread/messages.ts";
import type { Watcher } from "./watcher.ts";

/** Everything that the bot can do. Each list is in the order of the features. */
export interface Catalogue {
  readonly features: readonly Feature[];
  readonly commands: readonly Command[];
  readonly sections: readonly Section[];
  readonly systems: readonly GameSystem[];
  /** The first game, which a channel plays until it or the operator chooses another. */
  readonly defaultSystem: GameSystem;
  /** By key, with the switch of each family at the end. */
  readonly settings: ReadonlyMap<string, Setting>;
  readonly families: readonly string[];
  /** The core's own texts, and every feature's. */
  readonly messages: readonly MessageCatalogue[];
  readonly journal: Journal;
  readonly diceSource: DiceSource | undefined;
  readonly speakerSource: SpeakerSource | undefined;
  readonly board: Board | undefined;
  readonly watchers: readonly Watcher[];
  system(id: string): GameSystem | undefined;
  /** The card with its game's rules. One of a game that is not listed is plain numbers, and keeps its game. */
  open(data: CardData): Card;
}

/** A feature that is made from the others, as `.set` is from the games. It is given all that are not made this way. */
export type DerivedFeature = (others: Catalogue) => Feature;

const CORE_MESSAGES: readonly MessageCatalogue[] = [
  botText,
  diceText,
  diceErrorText,
  levelNames,
  listText,
  playerText,
  playerLabels,
  punctuationText,
  sectionNames,
  settingMeanings,
  unreadText,
];

const NO_TERMS: Glossary = { terms: [], groups: [] };

function isSystem(feature: Feature): feature is GameSystem {
  return "seat" in feature;
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Two things under one stored name would overwrite each other's data, so that stops the bot at its start. */
function indexBy<Item>(kind: string, items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of distinct(items)) {
    if (index.has(nameOf(item))) throw new Error(`Two ${kind} are called ${nameOf(item)}`);
    index.set(nameOf(item), item);
  }
  return index;
}

function familiesOf({ familyOrder = [], commands }: Feature): string[] {
  return [...familyOrder, ...commands.flatMap(({ family }) => family ?? [])];
}

function catalogueOf(features: readonly Feature[]): Catalogue {
  const commands = features.flatMap((feature) => feature.commands);
  const systems = features.filter(isSystem);
  const [defaultSystem] = systems;
  if (defaultSystem === undefined) throw new Error("A catalogue needs a game");
  const [journal = NO_JOURNAL, secondJournal] = features.flatMap((feature) => feature.journal ?? []);
  if (secondJournal !== undefined) throw new Error("Only one feature may keep a journal");
  const systemsById = indexBy("games", systems, ({ id }) => id);
  const families = distinct(features.flatMap(familiesOf));
  const settings: Setting[] = [
    langSetting,
    gameSetting(systems),
    dieSetting,
    ...features.flatMap((feature) => feature.settings ?? []),
    prefixSetting,
    markdownSetting,
    botSetting,
    exitSetting,
    ...families.map(familySwitch),
  ];
  return {
    features,
    commands,
    sections: distinct(commands.map(({ section }) => section)),
    systems,
    defaultSystem,
    settings: indexBy("settings", settings, ({ key }) => key),
    families,
    messages: distinct([...CORE_MESSAGES, ...features.flatMap((feature) => feature.messages)]),
    journal,
    diceSource: features.find((feature) => feature.diceSource)?.diceSource,
    speakerSource: features.find((feature) => feature.speakerSource)?.speakerSource,
    board: features.find((feature) => feature.board)?.board,
    watchers: features.flatMap((feature) => feature.watcher ?? []),
    system: (id: string): GameSystem | undefined => systemsById.get(id),
    open: (data: CardData): Card =>
      cardOf(data, systemsById.get(data.game)?.card ?? { game: data.game, glossary: NO_TERMS }),
  };
}

export function assembleCatalogue(features: readonly (Feature | DerivedFeature)[]): Catalogue {
  const others = catalogueOf(features.filter((feature) => typeof feature !== "function"));
  return catalogueOf(features.map((feature) => (typeof feature === "function" ? feature(others) : feature)));
}
