import { type FileFailure, type IncomingFile, incomingFile } from "../core/files.ts";
import { report } from "../core/request/report.ts";
import { readUpTo } from "./inbound.ts";
import { withTimeout } from "./outbound.ts";
import { plainName } from "./person.ts";

const DOWNLOAD_TIMEOUT_MS = 10_000;

/** A signed link that has run out is refused, or said not to exist. */
const EXPIRED = [400, 401, 403, 404, 410];

/** Where a platform keeps what people upload. */
export interface FileHosts {
  readonly names: RegExp;
  /** The operator's stand-in for the platform's API, which may then serve files too. */
  readonly standIn: string | undefined;
}

export interface RemoteFile {
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

function isAllowed(address: string, { names, standIn }: FileHosts): boolean {
  try {
    const { protocol, hostname, port, origin } = new URL(address);
    if (protocol === "https:" && port === "" && names.test(hostname)) return true;
    return protocol.startsWith("http") && Boolean(standIn) && origin === new URL(String(standIn)).origin;
  } catch {
    return false;
  }
}

function failure(why: string, status: number): FileFailure {
  report("download_failed", undefined, { why, status });
  return EXPIRED.includes(status) ? "expired" : "unreachable";
}

async function download(url: string, most: number, signal: AbortSignal): Promise<Uint8Array | FileFailure> {
  // A redirect could lead to any host.
  const { status, body } = await fetch(url, { redirect: "manual", signal });
  if (status === 200 && body !== null) return (await readUpTo(body, most)) ?? "tooLarge";
  await body?.cancel();
  return failure("refused", status);
}

/** A file that is fetched only if a command reads it, and only from the platform's own hosts. */
export function remoteFile({ name, size, url }: RemoteFile, hosts: FileHosts): IncomingFile {
  return incomingFile(plainName(name, 255), size, async (most) =>
    isAllowed(url, hosts)
      ? withTimeout(DOWNLOAD_TIMEOUT_MS, (signal) => download(url, most, signal)).catch(() => failure("unanswered", 0))
      : failure("foreign host", 0),
  );
}
