import { useEffect, useMemo, useState } from "preact/hooks";
// It is imported here because Vite lists the licences of the page, and not those of its workers.
import sqliteUrl from "sql.js/dist/sql-wasm-browser.wasm?url";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Preview } from "../../move-in/cargo.ts";
import type { Kind } from "../../move-in/kinds.ts";
import { usePreferences } from "../shell/preferences.ts";
import type { Answer, Question } from "./backup-reader.ts";
import { moveInText } from "./messages.ts";

export interface OpenBackup {
  readonly preview?: Preview;
  readonly error?: string;
  items(kind: Kind, batch: number): Promise<string>;
}

function ask<Value>(worker: Worker, question: Question): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fail = (why = voiceOf(question.locale).say(moveInText.unreadable)): void => reject(new Error(why));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { value, refusal } }: MessageEvent<Answer>): void => {
      port1.close();
      if (value === undefined) fail(refusal);
      else resolve(value as Value);
    };
    worker.onerror = (): void => fail();
    worker.postMessage(question, [port2]);
  });
}

/** Opens the file in a Web Worker, which ends with the component and so gives back its memory. */
export function useBackup(file: Blob): OpenBackup {
  const { locale } = usePreferences();
  const worker = useMemo(() => new Worker(new URL("./backup-reader.ts", import.meta.url), { type: "module" }), []);
  const [state, setState] = useState<Omit<OpenBackup, "items">>({});
  useEffect(() => (): void => worker.terminate(), [worker]);
  useEffect(() => {
    ask<Preview>(worker, { file, sqliteUrl, locale }).then(
      (preview) => setState({ preview }),
      (error: Error) => setState({ error: error.message }),
    );
  }, [worker, file, locale]);
  return { ...state, items: (kind: Kind, batch: number): Promise<string> => ask(worker, { kind, batch, locale }) };
}
