import type { Reception } from "./arrival.ts";
import type { Board } from "./board.ts";
import type { Command } from "./command.ts";
import type { DiceSource } from "./dice-source.ts";
import type { Journal } from "./journal.ts";
import type { MessageCatalogue } from "./messages/message.ts";
import type { Setting } from "./settings/setting.ts";
import type { SpeakerSource } from "./speaker.ts";
import type { Watcher } from "./watcher.ts";

/** One folder's worth of the bot. `src/catalogue.ts` lists them all. */
export interface Feature {
  readonly id: string;
  readonly commands: readonly Command[];
  /** Every text that it can show, so that each can be listed, translated and overridden. */
  readonly messages: readonly MessageCatalogue[];
  /** The switches of its commands' families need no declaration. */
  readonly settings?: readonly Setting[];
  /** The order in which `.config` lists those switches, where that is not the order of the commands. */
  readonly familyOrder?: readonly string[];
  readonly journal?: Journal;
  readonly reception?: Reception;
  readonly diceSource?: DiceSource;
  readonly speakerSource?: SpeakerSource;
  readonly board?: Board;
  readonly watcher?: Watcher;
}
