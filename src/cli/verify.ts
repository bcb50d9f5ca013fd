import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { voiceOf } from "../core/messages/voice.ts";
import { LONGEST_CHECKED, verifyRound } from "../features/fair/verify.ts";
import type { Arguments } from "./arguments.ts";
import { failure } from "./failure.ts";
import { cliText } from "./messages.ts";

/** A character takes at most three bytes, so this is enough for the checker to see that a file is too long. */
const MOST_BYTES = 3 * LONGEST_CHECKED;

/** Checks a verifiable round from a file, or with no path from what is piped in. */
export async function verify({ locale }: Arguments, path: string): Promise<void> {
  if (path === "" && process.stdin.isTTY) throw failure(cliText.needsRound);
  const copied = await text(path === "" ? process.stdin : createReadStream(path, { end: MOST_BYTES })).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw failure(cliText.cannotReadRound, { path, code: code ?? "" });
    },
  );
  const { holds, findings } = verifyRound(copied);
  console.log(findings.map((finding) => finding(voiceOf(locale))).join("\n"));
  if (!holds) process.exitCode = 1;
}
