import { markMention, withoutMarks } from "../commands/mention.ts";
import type { Person, Reply } from "../commands/reply.ts";
import { type Random, secureRandom } from "../dice/random.ts";
import type { Locale } from "../i18n/locale.ts";
import { handle } from "./handle.ts";
import { memoryGames } from "./memory-games.ts";
import { MemoryStore } from "./memory-store.ts";
import type { Services } from "./services.ts";

export interface BotOptions {
  readonly random?: Random;
  readonly now?: () => number;
  /** The language of channels that have not set one. The default is zh-CN. */
  readonly locale?: Locale;
  /** Whether you can show a reply's `file`. Without it, long exports come as pages of text. */
  readonly files?: boolean;
}

export interface Sender {
  readonly user: string;
  /** None means a private chat. */
  readonly channel?: string;
  readonly admin?: boolean;
  /** The stamp of the control that was pressed. */
  readonly stamp?: string;
}

export interface ChatBot {
  /** `@bob` mentions the user bob. Silence is `[]`. A reply with `to` is for that user alone. */
  say(text: string, from: Sender): Promise<Reply[]>;
}

const TYPED_MENTION = /[@＠]([\p{L}\p{N}_]+(?:[-·][\p{L}\p{N}_]+)*)/gu;

/** The whole command set on an in-memory store. An error that is not the user's is thrown. */
export function createBot({
  random = secureRandom,
  now = Date.now,
  locale = "zh-CN",
  files = false,
}: BotOptions = {}): ChatBot {
  const store = new MemoryStore();
  const services: Services = {
    store,
    games: memoryGames(store, random, now),
    random,
    now,
    defaults: new Map(),
    superusers: new Set(),
    report(_event: string, error: unknown): never {
      throw error;
    },
  };
  return {
    async say(typed: string, { user, channel, admin = false, stamp }: Sender): Promise<Reply[]> {
      const mentions: Person[] = [];
      const text = withoutMarks(typed).replace(TYPED_MENTION, (_whole, name: string) =>
        markMention(mentions, { id: name, name }),
      );
      const from = { id: user, name: user };
      const can = { files, ephemeral: false };
      return [...(await handle({ text, mentions, from, channel, admin, locale, stamp, can }, services))];
    },
  };
}
