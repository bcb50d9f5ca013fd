// The Web Worker that holds an open backup. `_headers` knows it by this file's name.
import initSqlJs from "sql.js";
import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Cargo } from "../../move-in/cargo.ts";
import type { Kind } from "../../move-in/kinds.ts";
import { readBackup } from "../../move-in/sealdice/index.ts";

/** The first question brings the file. Each is answered on the port that comes with it. */
export type Question = { readonly locale: Locale } & (
  | { readonly file: Blob; readonly sqliteUrl: string }
  | { readonly kind: Kind; readonly batch: number }
);

/** With neither, the reader failed for a reason that it cannot name. */
export interface Answer {
  readonly value?: unknown;
  readonly refusal?: string;
}

let opened: Promise<Cargo> | undefined;

async function answer(question: Question): Promise<Answer> {
  const voice = voiceOf(question.locale);
  try {
    if (!("file" in question)) return { value: (await opened)?.items(question.kind, question.batch) };
    opened ??= initSqlJs({ locateFile: () => question.sqliteUrl }).then((sqlite) => readBackup(question.file, sqlite));
    return { value: (await opened).preview(voice) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.explain(voice) };
    console.error(error);
    return {};
  }
}

addEventListener("message", async ({ data, ports }: MessageEvent<Question>) =>
  ports[0]?.postMessage(await answer(data)),
);
