import { MEGABYTE } from "../text/bytes.ts";
import { botText } from "./messages/bot.ts";
import { refusal } from "./refusal.ts";

/** No file that is larger is fetched. A command may have a lower limit of its own. */
export const LARGEST_FILE = 10 * MEGABYTE;

/** Whether the bytes start as a zip archive does, which an Excel workbook also is. */
export function isZip([first, second, third]: Uint8Array): boolean {
  return first === 0x50 && second === 0x4b && third === 3;
}

/** A file that came with a message. */
export interface IncomingFile {
  /** The sender chose it, so it is text like any other of theirs. */
  readonly name: string;
  /** In bytes, as the platform gives it, or 0 if it does not. */
  readonly size: number;
  /**
   * Fetches it once, however often the command runs. Throws a refusal if it cannot be had or is over `most` bytes.
   * A command that reads files should declare itself `heavy`.
   */
  read(most?: number): Promise<Uint8Array>;
}

export type FileFailure = "tooLarge" | "expired" | "unreachable";

export type FetchFile = (most: number) => Promise<Uint8Array | FileFailure>;

export function incomingFile(name: string, size: number, fetchFile: FetchFile): IncomingFile {
  let fetched: ReturnType<FetchFile> | undefined;
  return {
    name,
    size,
    async read(limit: number = LARGEST_FILE): Promise<Uint8Array> {
      const most = Math.min(limit, LARGEST_FILE);
      const tooLarge = (): Error =>
        refusal(botText.fileTooLarge, {
          name,
          most: most % MEGABYTE === 0 ? `${most / MEGABYTE} MB` : `${Math.floor(most / 1024)} KB`,
        });
      if (size > most) throw tooLarge();
      fetched ??= fetchFile(most);
      const content = await fetched;
      if (content === "expired") throw refusal(botText.fileExpired, { name });
      if (content === "unreachable") throw refusal(botText.fileUnreachable, { name });
      if (content === "tooLarge" || content.length > most) throw tooLarge();
      return content;
    },
  };
}
