import { createReadStream, existsSync, statSync } from "node:fs";
import { open, rename, truncate } from "node:fs/promises";
import { join } from "node:path";
import type { Call } from "../backup/call.ts";
import { backupText } from "../backup/messages.ts";
import { backupName, saveBackup } from "../backup/save.ts";
import { phrase, type Voice, voiceOf } from "../core/messages/voice.ts";
import type { Arguments } from "./arguments.ts";
import { explained, showProgress } from "./backup-file.ts";
import { backupCliText } from "./backup-messages.ts";
import { failure } from "./failure.ts";
import { signIn } from "./operator-client.ts";

async function saveTo(path: string, call: Call, origin: string, voice: Voice): Promise<number> {
  // Only its owner may read the file, which holds hidden rolls.
  const file = await open(path, "a", 0o600);
  try {
    const rows = await saveBackup(call, origin, {
      earlier: () => createReadStream(path),
      truncate: (bytes) => truncate(path, bytes),
      append(text: string, rows: number): Promise<void> {
        showProgress(voice.say(backupText.rowsSoFar, { rows }));
        return file.appendFile(text);
      },
    });
    await file.sync();
    return rows;
  } finally {
    showProgress("");
    await file.close();
  }
}

/** The file takes its name only once it is whole, so an interruption never costs an earlier backup. */
export async function backup(args: Arguments, typed: string): Promise<void> {
  const isFolder = typed === "" || (existsSync(typed) && statSync(typed).isDirectory());
  const path = isFolder ? join(typed, backupName(new Date())) : typed;
  if (existsSync(path) && !args.given.includes("replace")) throw failure(backupCliText.fileExists, { path });
  const { call, origin } = await signIn(args);
  const voice = voiceOf(args.locale);
  const partial = `${path}.partial`;
  try {
    const rows = await saveTo(partial, call, origin, voice);
    await rename(partial, path);
    console.log(voice.say(backupText.saved, { rows, name: path }));
  } catch (error) {
    throw explained(error, path, existsSync(partial) ? phrase(backupCliText.stopped, { path: partial }) : undefined);
  }
}
