import { useState } from "preact/hooks";
import { retrying } from "../../backup/call.ts";
import { BadBackup } from "../../backup/format.ts";
import { backupText } from "../../backup/messages.ts";
import { type Checked, checkBackup, restoreBackup } from "../../backup/restore.ts";
import { type Restoring, rowsOf } from "../../backup/shapes.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { ApiError, useApi } from "../shell/api.ts";
import { backupPageText } from "./messages.ts";
import { sourceOf } from "./source.ts";

export type Stage =
  | { readonly name: "waiting" | "checking" }
  | { readonly name: "checked"; readonly checked: Checked }
  | { readonly name: "restoring"; readonly progress?: Restoring }
  | { readonly name: "restored"; readonly rows: number }
  | { readonly name: "failed"; readonly explain: Phrase };

interface Restore {
  readonly stage: Stage;
  check(file: Blob): Promise<void>;
  start(checked: Checked, replace: boolean): Promise<void>;
}

function failed(error: unknown, outcome: Phrase): Stage {
  let cause = phrase(backupPageText.unreadable);
  if (error instanceof BadBackup) cause = error.explain;
  if (error instanceof ApiError) cause = (): string => error.message;
  return { name: "failed", explain: (voice): string => `${cause(voice)} ${outcome(voice)}` };
}

/** `onEnd` is called when a restore has ended, whole or not. */
export function useRestore(onEnd: () => void): Restore {
  const call = retrying(useApi());
  const [stage, setStage] = useState<Stage>({ name: "waiting" });
  return {
    stage,
    async check(file: Blob): Promise<void> {
      setStage({ name: "checking" });
      try {
        setStage({ name: "checked", checked: await checkBackup(call, sourceOf(file)) });
      } catch (error) {
        setStage(failed(error, phrase(backupText.nothingWritten)));
      }
    },
    async start(checked: Checked, replace: boolean): Promise<void> {
      setStage({ name: "restoring" });
      try {
        await restoreBackup(call, checked, replace, (progress) => setStage({ name: "restoring", progress }));
        setStage({ name: "restored", rows: rowsOf(checked.manifest.tallies) });
      } catch (error) {
        setStage(failed(error, phrase(backupText.restoreStopped)));
      }
      onEnd();
    },
  };
}
