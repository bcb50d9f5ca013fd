import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failure } from "./failure.ts";
import { cliText } from "./messages.ts";

/** How a running server tells `edgedice chat`, and a second server, where it is. */
interface Presence {
  readonly pid: number;
  readonly url: string;
}

export function tokenPath(data: string): string {
  return join(data, "onebot-token");
}

function keyPath(data: string): string {
  return join(data, "operator-key");
}

function presencePath(data: string): string {
  return join(data, "server.json");
}

/** Only its owner may read the folder, which holds hidden rolls, a token and a key. */
export function makeDataFolder(data: string): void {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw failure(cliText.badData, { path: data, code: (error as NodeJS.ErrnoException).code ?? "" });
  }
}

function readSecret(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() || undefined : undefined;
}

function makeSecret(path: string): string {
  const secret = randomBytes(24).toString("hex");
  writeFileSync(path, `${secret}\n`, { mode: 0o600 });
  return secret;
}

export function storedToken(data: string): string | undefined {
  return readSecret(tokenPath(data));
}

export function storedKey(data: string): string | undefined {
  return readSecret(keyPath(data));
}

/** It is kept, so that a OneBot client that was given it still connects after a restart. */
export function keptToken(data: string): string {
  return storedToken(data) ?? makeSecret(tokenPath(data));
}

/** It is kept, since the secrets from the page are encrypted under it. */
export function keptKey(data: string): string {
  return storedKey(data) ?? makeSecret(keyPath(data));
}

/** Gives the function that withdraws the notice. */
export function notePresence(data: string, url: URL): () => void {
  writeFileSync(presencePath(data), JSON.stringify({ pid: process.pid, url: url.origin } satisfies Presence));
  return () => rmSync(presencePath(data), { force: true });
}

/** The address of the server that is using this folder. One that was killed leaves its notice behind, so it must also answer. */
export async function runningServer(data: string): Promise<URL | undefined> {
  try {
    const { pid, url }: Presence = JSON.parse(readFileSync(presencePath(data), "utf8"));
    process.kill(pid, 0);
    await (await fetch(new URL("/healthz", url), { signal: AbortSignal.timeout(5000) })).arrayBuffer();
    return new URL(url);
  } catch {
    return undefined;
  }
}
