import { mkdirSync, writeFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { basename, join } from "node:path";
import { type Voice, voiceOf } from "../core/messages/voice.ts";
import { narrow } from "../text/width.ts";
import type { Arguments } from "./arguments.ts";
import { runningServer, storedToken, tokenPath } from "./data-folder.ts";
import { failure } from "./failure.ts";
import { cliText } from "./messages.ts";
import { type Action, type Client, connect } from "./onebot-client.ts";
import { Roster } from "./roster.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "./serve.ts";
import { readSettings } from "./settings.ts";
import { Terminal } from "./terminal.ts";

const GROUP = 1;
/** The first speaker, who owns the group. */
const OWNER = "KP";

async function findServer({ url, host, port, data }: Arguments): Promise<URL> {
  const known = url ?? (host === undefined && port === undefined ? await runningServer(data) : undefined);
  if (known !== undefined) return known;
  const named = `http://${host && isIPv6(host) ? `[${host}]` : (host ?? DEFAULT_HOST)}:${port ?? DEFAULT_PORT}`;
  if (!URL.canParse(named)) throw failure(cliText.badHost, { typed: host ?? "" });
  return new URL(named);
}

/** Who is typing, where, and what they see. */
class Conversation {
  readonly #roster: Roster;
  readonly #data: string;
  readonly #voice: Voice;
  /** The chats that have been set to the language that was asked for. Undefined if none was. */
  readonly #told: Set<string> | undefined;
  #speaker = OWNER;
  #isPrivate = false;

  constructor(data: string, voice: Voice, setsLanguage: boolean) {
    this.#told = setsLanguage ? new Set() : undefined;
    this.#roster = new Roster(data);
    this.#data = data;
    this.#voice = voice;
  }

  get prompt(): string {
    return `${this.#speaker}${this.#isPrivate ? this.#voice.say(cliText.inPrivate) : ""}> `;
  }

  /** Gives what to print. */
  async hear(line: string, client: Client): Promise<string> {
    if (narrow(line).startsWith(":")) return this.#direct(line);
    if (this.#isPrivate) await this.setLanguage(client);
    return this.#send(line, client);
  }

  /** A private chat has settings of its own, so each is set when it is first used. */
  async setLanguage(client: Client): Promise<void> {
    if (this.#told === undefined || this.#told.has(this.prompt)) return;
    this.#told.add(this.prompt);
    await this.#send(`.config lang ${this.#voice.locale}`, client);
  }

  async #send(line: string, client: Client): Promise<string> {
    const user = this.#roster.idOf(this.#speaker);
    const reply = await client.report({
      user,
      name: this.#speaker,
      admin: user === this.#roster.idOf(OWNER),
      group: this.#isPrivate ? undefined : GROUP,
      message: this.#roster.toSegments(line),
    });
    return this.#roster.toText(reply);
  }

  /** What to print for a message or a file that the bot sent of its own accord. */
  receive({ message = [], group_id, user_id, file, name }: Action): string {
    if (file === undefined) {
      const text = this.#roster.toText(message);
      return group_id === undefined
        ? this.#voice.say(cliText.privately, { name: this.#roster.nameOf(user_id), text })
        : text;
    }
    const folder = join(this.#data, "files");
    const path = join(folder, basename(name ?? "file"));
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, Buffer.from(file.replace("base64://", ""), "base64"));
    return this.#voice.say(cliText.savedFile, { path });
  }

  #direct(line: string): string {
    const [, word = "", rest = ""] = /^.(\S*)(.*)$/s.exec(line) ?? [];
    const name = rest.trim();
    const order = narrow(word);
    if (order === "as" && name !== "") this.#speaker = name;
    else if (order === "private" || order === "group") this.#isPrivate = order === "private";
    else return this.#voice.say(cliText.chatHelp);
    return "";
  }
}

/** A conversation with a running server, as a OneBot client. */
export async function chat(args: Arguments): Promise<void> {
  const server = await findServer(args);
  const token = readSettings().ONEBOT_TOKEN ?? storedToken(args.data);
  if (token === undefined) throw failure(cliText.noToken, { path: tokenPath(args.data) });
  const voice = voiceOf(args.locale);
  const conversation = new Conversation(args.data, voice, args.given.includes("lang"));
  const terminal = new Terminal();
  const client = await connect(server, token, (action) => terminal.print(conversation.receive(action)));
  try {
    await conversation.setLanguage(client);
    if (terminal.isInteractive)
      terminal.print(`${voice.say(cliText.chatWelcome, { url: server.origin })}\n${voice.say(cliText.chatHelp)}`);
    for await (const line of terminal.lines(() => conversation.prompt)) {
      if (/^:(q|quit|exit)$/.test(narrow(line))) break;
      terminal.print(await conversation.hear(line, client));
    }
  } finally {
    client.close();
  }
}
