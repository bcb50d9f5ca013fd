import { BadBackup } from "../backup/format.ts";
import type { Phrase } from "../core/messages/voice.ts";
import { backupCliText } from "./backup-messages.ts";
import { Failure, failure } from "./failure.ts";

/** What went wrong with the file at `path`, or with the server, and then what that leaves. A bug is thrown on. */
export function explained(error: unknown, path: string, outcome?: Phrase): Failure {
  const { syscall, code = "" } = error as NodeJS.ErrnoException;
  const cause = syscall === undefined ? error : failure(backupCliText.badFile, { path, code });
  if (!(cause instanceof Failure || cause instanceof BadBackup)) throw error;
  return new Failure((voice) => [cause.explain(voice), outcome?.(voice) ?? []].flat().join("\n"));
}

/** Overwrites the terminal's last line, and leaves a log or a pipe alone. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
