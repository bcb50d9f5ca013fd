import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { retrying } from "../../backup/call.ts";
import { backupText } from "../../backup/messages.ts";
import { backupName, saveBackup } from "../../backup/save.ts";
import { type CallApi, useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { Alert } from "../widgets/notices.tsx";
import { backupPageText } from "./messages.ts";
import { sourceOf } from "./source.ts";

export function SaveCard(): JSX.Element {
  const voice = useVoice();
  const { busy, error, run } = useAction();
  // The browser keeps Blobs outside the page's memory, and on disk when they are large.
  const pieces = useRef<Blob[]>([]);
  const [saved, setSaved] = useState<{ rows: number; name?: string }>({ rows: 0 });

  async function save(call: CallApi): Promise<void> {
    const earlier = new Blob(pieces.current);
    setSaved({ rows: 0 });
    const rows = await saveBackup(retrying(call), location.origin, {
      earlier: sourceOf(earlier),
      truncate(bytes: number): void {
        pieces.current = [earlier.slice(0, bytes)];
      },
      append(text: string, rows: number): void {
        pieces.current.push(new Blob([text]));
        setSaved({ rows });
      },
    });
    const name = backupName(new Date());
    download(name, new Blob(pieces.current.splice(0), { type: "application/octet-stream" }));
    setSaved({ rows, name });
  }

  return (
    <section class="card stack">
      <h2>{voice.say(backupPageText.saveTitle)}</h2>
      <p class="muted">{voice.say(backupPageText.saveAbout)}</p>
      <div class="row">
        <button type="button" class="primary" disabled={busy} onClick={(): void => run(save)}>
          {voice.say(error === undefined ? backupPageText.save : backupPageText.goOn)}
        </button>
        {busy && <span role="status">{voice.say(backupText.rowsSoFar, saved)}</span>}
      </div>
      {error !== undefined && (
        <Alert>
          {error} {voice.say(backupPageText.saveStopped)}
        </Alert>
      )}
      {saved.name !== undefined && (
        <p class="notice good" role="status">
          {voice.say(backupText.saved, { rows: saved.rows, name: saved.name })}
        </p>
      )}
    </section>
  );
}
