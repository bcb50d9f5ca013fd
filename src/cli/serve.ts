import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, relative, resolve } from "node:path";
import type { Readable } from "node:stream";
import { CATALOGUE } from "../catalogue.ts";
import { HOUR_MS } from "../core/durations.ts";
import { type Voice, voiceOf } from "../core/messages/voice.ts";
import { report } from "../core/request/report.ts";
import { readDefaults } from "../core/settings/defaults.ts";
import { operatorKeyOf, SHORTEST_KEY } from "../operator-key.ts";
import { type Arguments, DEFAULT_DATA } from "./arguments.ts";
import { keptKey, keptToken, makeDataFolder, notePresence, runningServer, tokenPath } from "./data-folder.ts";
import { Failure, failure } from "./failure.ts";
import { cliText } from "./messages.ts";
import { ROOT, readWranglerConfig } from "./project.ts";
import { startServer } from "./server.ts";
import { readSettings, type Settings } from "./settings.ts";
import { tetherRuntimes } from "./tether.ts";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 8787;

const SWEEP_EVERY_MS = HOUR_MS;

/** workerd's own account of an address that it cannot have is a page of stack trace. */
function checkAddress(host: string, port: number): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer().listen(port, host, () => probe.close(() => done()));
    probe.on("error", ({ code = "" }: NodeJS.ErrnoException) =>
      fail(
        new Failure((voice) =>
          code === "EADDRINUSE"
            ? voice.say(cliText.portTaken, { port })
            : voice.say(cliText.cannotListen, { host, port, code }),
        ),
      ),
    );
  });
}

function shortPath(path: string): string {
  return relative(".", path).startsWith("..") ? path : relative(".", path) || ".";
}

function greet(url: URL, data: string, settings: Settings, voice: Voice): void {
  const folder = shortPath(data);
  const option = data === resolve(DEFAULT_DATA) ? "" : ` --data ${/\s/.test(folder) ? `"${folder}"` : folder}`;
  const token =
    settings.ONEBOT_TOKEN === undefined
      ? voice.say(cliText.tokenInFile, { path: shortPath(tokenPath(data)) })
      : voice.say(cliText.tokenInSetting);
  // A key that the operator chose may be a password of theirs, so it is not printed.
  const signIn = settings.OPERATOR_KEY === undefined ? `?key=${keptKey(data)}` : "";
  console.log(
    voice.say(cliText.running, { signIn, address: url.host, data: folder, chat: `npx edgedice chat${option}`, token }),
  );
  if (signIn === "" && operatorKeyOf(settings) === undefined)
    console.error(voice.say(cliText.shortKey, { shortest: SHORTEST_KEY }));
  const { ignored } = readDefaults(settings.DEFAULTS ?? readWranglerConfig().vars.DEFAULTS, CATALOGUE);
  if (ignored.length > 0) console.error(voice.say(cliText.ignoredDefaults, { names: ignored.join(", ") }));
}

/** Runs until a signal stops it. If workerd dies, this fails too, so that a supervisor can start both again. */
export async function serve(args: Arguments): Promise<void> {
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, data } = args;
  const other = await runningServer(data);
  if (other !== undefined) throw failure(cliText.dataInUse, { path: shortPath(data), url: other.origin });
  await checkAddress(host, port);
  makeDataFolder(data);
  const settings = readSettings();

  tetherRuntimes();
  let onRuntimeExit = (): void => {};
  const server = await startServer({
    script: readFileSync(join(ROOT, "dist", "worker.js"), "utf8"),
    host,
    port,
    data,
    settings: {
      ...settings,
      OPERATOR_KEY: settings.OPERATOR_KEY ?? keptKey(data),
      ...(settings.ONEBOT_TOKEN === undefined && { TERMINAL_TOKEN: keptToken(data) }),
    },
    onOutput(stdout: Readable, stderr: Readable): void {
      stdout.pipe(process.stdout, { end: false });
      stderr.pipe(process.stderr, { end: false });
      stdout.on("close", () => onRuntimeExit());
    },
  });
  // Miniflare answers SIGINT and SIGTERM by stopping workerd and exiting.
  process.on("exit", notePresence(data, server.url));
  process.on("SIGHUP", () => process.exit(1));

  const sweep = (): Promise<unknown> => server.sweep(new Date()).catch((error) => report("sweep_failed", error));
  await sweep();
  const timer = setInterval(sweep, SWEEP_EVERY_MS);
  greet(server.url, data, settings, voiceOf(args.locale));

  await new Promise<void>((stopped) => {
    onRuntimeExit = stopped;
  });
  clearInterval(timer);
  await server.miniflare.dispose();
  throw failure(cliText.runtimeStopped);
}
