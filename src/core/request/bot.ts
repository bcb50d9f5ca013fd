import { nameKey } from "../../text/fold.ts";
import type { Action } from "../action.ts";
import type { Arrival, Received } from "../arrival.ts";
import { privateChannel } from "../context.ts";
import type { Reply } from "../reply.ts";
import { exitSetting } from "../settings/built-in.ts";
import type { Suggestions } from "../slash.ts";
import { Attempts } from "./attempts.ts";
import { type Errand, runErrand } from "./errand.ts";
import { noticeFor } from "./failed-action.ts";
import { giveUp } from "./give-up.ts";
import { boardPosted, handleWithBoard, type Redrawn, redrawBoard } from "./keep-board.ts";
import { splitCommands } from "./lines.ts";
import { match } from "./match.ts";
import { type Message, originOf, type Recalled, type Route } from "./message.ts";
import { receive } from "./receive.ts";
import type { Services } from "./services.ts";
import { type Weight, weigh } from "./weigh.ts";

/** All that a platform asks of the bot. Nothing here throws, but for `errand`. */
export interface Bot {
  /** The address of the page that its commands link to, which goes along with a message that is handed on. */
  readonly page?: string;
  /** An empty list means that the bot stays silent. */
  handle(message: Message): Promise<readonly Reply[]>;
  /** Does work for the page as the message's sender, in its channel. */
  errand<Value>(errand: Errand<Value>, message: Message): Promise<Value>;
  /** How much work the message is. Known at once, so that it can be handed on before any is done. */
  weigh(message: Message): Weight;
  /** The answer to a message that was handed on and not heard of again. From then on it cannot be applied. */
  giveUp(message: Message): Promise<readonly Reply[]>;
  /** Whether the first reply may be for the sender alone. Known at once, for a platform that must defer. */
  isSecret(message: Message): boolean;
  /** The candidates for an option that hold `message.text`, those that start with it first. */
  suggest(suggestions: Suggestions, message: Message): Promise<string[]>;
  /** What to tell the message's chat of an action that could not be done, if anything. */
  actionFailed(action: Action, message: Message): Promise<readonly Reply[]>;
  /** The channel's board is now the message that `route` leads to. */
  boardPosted(route: Route, message: Message): Promise<void>;
  /** Draws the channel's board again, after a reply that outdates it. Undefined if the channel has none. */
  redrawBoard(message: Message): Promise<Redrawn | undefined>;
  /** Takes a recalled message out of the log. */
  recalled(recalled: Recalled): Promise<void>;
  /** What to say and do about a request, or about someone who joined. */
  arrived(arrival: Arrival, message: Message): Promise<Received>;
  /** The bot was removed from a group. */
  removedFrom(channel: string): Promise<void>;
}

async function suggest(suggestions: Suggestions, message: Message, services: Services): Promise<string[]> {
  const reads = [suggestions.reads?.(originOf(message)) ?? {}];
  const { value: names } = await new Attempts(message, reads, services).next(
    ({ context }) => new Set(suggestions.list(context, message.text, message.slash?.values)),
  );
  const typed = nameKey(message.text);
  return [...(names ?? [])]
    .map((name) => ({ name, at: nameKey(name).indexOf(typed) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at))
    .map(({ name }) => name);
}

async function recalled({ channel, from, eventIdStart }: Recalled, { catalogue, store }: Services): Promise<void> {
  const logs = catalogue.journal.logPrefix(channel ?? privateChannel(from));
  await store.commit([{ type: "recall", logs, owner: from, ref: eventIdStart }]);
}

async function removedFrom(channel: string, { catalogue, defaults, store, games }: Services): Promise<void> {
  if (!exitSetting.decode(defaults.get(exitSetting.key))) return;
  await games.abandon(channel);
  await store.commit([{ type: "abandon", channel, logs: catalogue.journal.logPrefix(channel) }]);
}

export function assembleBot(services: Services): Bot {
  function orElse<Value>(event: string, fallback: Value): (error: unknown) => Value {
    return (error: unknown): Value => {
      services.report(event, error);
      return fallback;
    };
  }
  return {
    handle: (message: Message): Promise<readonly Reply[]> => handleWithBoard(message, services),
    errand: <Value>(errand: Errand<Value>, message: Message): Promise<Value> => runErrand(errand, message, services),
    weigh(message: Message): Weight {
      try {
        return weigh(message, services.catalogue);
      } catch {
        // The fault comes again in `handle`, which reports it.
        return "light";
      }
    },
    giveUp: (message: Message): Promise<readonly Reply[]> =>
      giveUp(message, services).catch(orElse("command_failed", [])),
    isSecret(message: Message): boolean {
      try {
        const { catalogue } = services;
        return splitCommands(message, catalogue).some((line) =>
          match(line, catalogue).some(({ command }) => command.secret),
        );
      } catch (error) {
        return orElse("match_failed", true)(error);
      }
    },
    suggest: (suggestions: Suggestions, message: Message): Promise<string[]> =>
      suggest(suggestions, message, services).catch(orElse("suggest_failed", [])),
    actionFailed: (action: Action, message: Message): Promise<readonly Reply[]> =>
      noticeFor(action, message, services).catch(orElse("notice_failed", [])),
    boardPosted: (route: Route, message: Message): Promise<void> =>
      boardPosted(route, message, services).catch(orElse("board_failed", undefined)),
    redrawBoard: (message: Message): Promise<Redrawn | undefined> =>
      redrawBoard(message, services).catch(orElse("board_failed", undefined)),
    recalled: (message: Recalled): Promise<void> =>
      recalled(message, services).catch(orElse("recall_failed", undefined)),
    arrived: (arrival: Arrival, message: Message): Promise<Received> =>
      receive(arrival, message, services).catch(orElse("arrival_failed", {})),
    removedFrom: (channel: string): Promise<void> =>
      removedFrom(channel, services).catch(orElse("exit_failed", undefined)),
  };
}
