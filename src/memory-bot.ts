import { CATALOGUE } from "./catalogue.ts";
import type { Catalogue } from "./core/catalogue.ts";
import type { Abilities } from "./core/context.ts";
import { incomingFile } from "./core/files.ts";
import { markMention, withoutMarks } from "./core/mention.ts";
import type { Locale } from "./core/messages/locale.ts";
import type { Person, Reply } from "./core/reply.ts";
import { handleWithBoard } from "./core/request/keep-board.ts";
import type { Services } from "./core/request/services.ts";
import { type AnySlashForm, type FilledForm, mapText, type SlashValues } from "./core/slash.ts";
import { MemoryStore } from "./core/store/memory-store.ts";
import { type Random, secureRandom } from "./dice/random.ts";
import { memoryGames } from "./features/kcd/index.ts";

export interface BotOptions {
  readonly random?: Random;
  readonly now?: () => number;
  /** The language of channels that have not set one. The default is zh-CN. */
  readonly locale?: Locale;
  /** Whether you can show a reply's `file`. Without it, long exports come as pages of text. */
  readonly files?: boolean;
}

export interface MemoryBotOptions extends BotOptions {
  readonly catalogue?: Catalogue;
  readonly superusers?: readonly string[];
  /** Actions are not done, but stay on the replies. */
  readonly can?: Partial<Abilities>;
  /** The clock of the dice game, if it is not `now`. */
  readonly matchClock?: () => number;
  /** Called when a match moves on, which leaves the buttons sent so far out of date. */
  readonly onMatchChange?: () => void;
}

export interface Sender {
  readonly user: string;
  /** None means a private chat. */
  readonly channel?: string;
  /** The server that the channel is part of. Its channels share default settings and cards. */
  readonly server?: string;
  /** For a thread: the channel that it follows. */
  readonly parent?: string;
  readonly admin?: boolean;
  /** The stamp of the control that was pressed. */
  readonly stamp?: string;
  /** Attached to the message. */
  readonly files?: readonly { readonly name: string; readonly content: Uint8Array }[];
}

export interface ChatBot {
  /** `@bob` mentions the user bob. Silence is `[]`. A reply with `to` is for that user alone. */
  say(text: string, from: Sender): Promise<Reply[]>;
}

export interface MemoryBot extends ChatBot {
  /** Sends a slash command as a platform would. A player option takes `@bob`. */
  invoke(form: AnySlashForm, values: SlashValues, from: Sender): Promise<Reply[]>;
}

const TYPED_MENTION = /[@＠]([\p{L}\p{N}_]+(?:[-·][\p{L}\p{N}_]+)*)/gu;

function markTypedMentions(typed: string, mentions: Person[]): string {
  return withoutMarks(typed).replace(TYPED_MENTION, (_whole, name: string) =>
    markMention(mentions, { id: name, name }),
  );
}

/** The whole command set on an in-memory store. An error that is not the user's is thrown. */
export function createBot(options: BotOptions = {}): ChatBot {
  return { say: createMemoryBot(options).say };
}

/** As `createBot`, with the slash forms and a choice of catalogue, which are no part of the library's surface. */
export function createMemoryBot({
  random = secureRandom,
  now = Date.now,
  locale = "zh-CN",
  files = false,
  catalogue = CATALOGUE,
  superusers,
  can: abilities,
  matchClock = now,
  onMatchChange,
}: MemoryBotOptions = {}): MemoryBot {
  const store = new MemoryStore();
  const services: Services = {
    catalogue,
    store,
    games: memoryGames(store, random, matchClock, onMatchChange),
    random,
    now,
    defaults: new Map(),
    superusers: new Set(superusers),
    report(_event: string, error: unknown): never {
      throw error;
    },
  };
  async function send(text: string, mentions: Person[], sender: Sender, slash?: FilledForm): Promise<Reply[]> {
    const { user, channel, admin = false, stamp } = sender;
    const where =
      channel === undefined ? {} : { parent: sender.parent, server: sender.server && `server:${sender.server}` };
    const from = { id: user, name: user };
    const can: Abilities = { files, ephemeral: false, chat: "always", ...abilities };
    const attached = sender.files?.map(({ name, content }) => incomingFile(name, content.length, async () => content));
    const addressed = slash !== undefined;
    return [
      ...(await handleWithBoard(
        { text, mentions, files: attached, from, channel, ...where, admin, locale, stamp, can, slash, addressed },
        services,
      )),
    ];
  }
  return {
    async say(typed: string, sender: Sender): Promise<Reply[]> {
      const mentions: Person[] = [];
      return send(markTypedMentions(typed, mentions), mentions, sender);
    },
    async invoke(form: AnySlashForm, given: SlashValues, sender: Sender): Promise<Reply[]> {
      const mentions: Person[] = [];
      const values = mapText(given, (text) => markTypedMentions(text, mentions));
      return send(form.toText(values), mentions, sender, { form, values });
    },
  };
}
