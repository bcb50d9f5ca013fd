import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";
import { type CliText, cliText } from "../i18n/cli.ts";
import { narrow } from "../text/width.ts";
import type { Arguments } from "./arguments.ts";
import { runningServer, storedToken, tokenPath } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import { type Action, type Client, connect } from "./onebot-client.ts";
import { Roster } from "./roster.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "./serve.ts";
import { readSettings } from "./settings.ts";

const GROUP = 1;
/** The first speaker, who owns the group. */
const OWNER = "KP";

async function findServer({ url, host, port, data }: Arguments): Promise<URL> {
  const named = new URL(`http://${host ?? DEFAULT_HOST}:${port ?? DEFAULT_PORT}`);
  return url ?? (host === undefined && port === undefined ? await runningServer(data) : undefined) ?? named;
}

/** Who is typing, where, and what they see. */
class Conversation {
  readonly #roster: Roster;
  readonly #data: string;
  readonly #say: CliText;
  #speaker = OWNER;
  #isPrivate = false;

  constructor(data: string, say: CliText) {
    this.#roster = new Roster(data);
    this.#data = data;
    this.#say = say;
  }

  get prompt(): string {
    return `${this.#speaker}${this.#isPrivate ? this.#say.inPrivate : ""}> `;
  }

  /** Gives what to print. */
  async hear(line: string, client: Client): Promise<string> {
    if (narrow(line).startsWith(":")) return this.#direct(line);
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
      return group_id === undefined ? this.#say.privately(this.#roster.nameOf(user_id), text) : text;
    }
    const folder = join(this.#data, "files");
    const path = join(folder, basename(name ?? "file"));
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, Buffer.from(file.replace("base64://", ""), "base64"));
    return this.#say.savedFile(path);
  }

  #direct(line: string): string {
    const [, word = "", name = ""] = /^.(\S*)\s*(.*)$/.exec(line) ?? [];
    const order = narrow(word);
    if (order === "as" && name !== "") this.#speaker = name;
    else if (order === "private" || order === "group") this.#isPrivate = order === "private";
    else return this.#say.chatHelp;
    return "";
  }
}

function print(text: string, terminal: Interface | undefined): void {
  if (text === "") return;
  if (terminal?.terminal) {
    clearLine(process.stdout, 0);
    cursorTo(process.stdout, 0);
  }
  console.log(text);
  if (terminal?.terminal) terminal.prompt(true);
}

/** A conversation with a running server, as a OneBot client. Piped input is echoed, which makes a transcript. */
export async function chat(args: Arguments): Promise<void> {
  const say = cliText[args.locale];
  const server = await findServer(args);
  const token = readSettings().ONEBOT_TOKEN ?? storedToken(args.data);
  if (token === undefined) throw new Failure((text) => text.noToken(tokenPath(args.data)));
  const conversation = new Conversation(args.data, say);
  let terminal: Interface | undefined;
  const client = await connect(server, token, (action) => print(conversation.receive(action), terminal));
  try {
    if (args.given.includes("lang")) await conversation.hear(`.config lang ${args.locale}`, client);
    const interactive = process.stdin.isTTY === true;
    if (interactive) console.log(`${say.chatWelcome(server.origin)}\n${say.chatHelp}`);
    terminal = createInterface({ input: process.stdin, output: interactive ? process.stdout : undefined });
    terminal.setPrompt(conversation.prompt);
    terminal.prompt();
    for await (const typed of terminal) {
      const line = typed.trim();
      if (/^:(q|quit|exit)$/.test(narrow(line))) break;
      if (!interactive && line !== "") console.log(conversation.prompt + line);
      const answer = line === "" ? "" : await conversation.hear(line, client);
      terminal.setPrompt(conversation.prompt);
      if (answer === "") terminal.prompt();
      else print(answer, terminal);
    }
  } finally {
    terminal?.close();
    client.close();
  }
}
