import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Cast, type Format, fileInPieces } from "../../features/log/files.ts";
import type { LogHeading } from "../../features/log/records.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo } from "../shell/route.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { download } from "../widgets/download.ts";
import { Alert } from "../widgets/notices.tsx";
import type { Line } from "./lines.ts";
import { logsText as text } from "./messages.ts";
import { gathered } from "./slices.ts";

const FORMATS: readonly Format[] = ["html", "txt", "csv", "json"];
const PIECES_PER_BLOB = 500;

/** One blob made from a hundred thousand strings would hold up the page. */
function* blobsOf(pieces: Iterable<string>): Generator<Blob> {
  const waiting: string[] = [];
  for (const piece of pieces) if (waiting.push(piece) === PIECES_PER_BLOB) yield new Blob([waiting.splice(0).join("")]);
  yield new Blob(waiting);
}

interface ExportProps {
  readonly lines: readonly Line[];
  readonly log: LogHeading;
  readonly cast: Cast;
  /** A file of half a log would pass for the whole. */
  readonly isWhole: boolean;
}

export function ExportCard({ lines, log, cast, isWhole }: ExportProps): JSX.Element {
  const voice = useVoice();
  const saving = useAction();
  const save = async (format: Format): Promise<void> => {
    const { name, mediaType, pieces } = fileInPieces(lines, log, format, cast, voice);
    download(name, new Blob(await gathered(blobsOf(pieces)), { type: mediaType }));
  };
  return (
    <section class="card stack">
      <h3>{voice.say(text.saveFile)}</h3>
      <p class="muted">{voice.say(text.aboutExport)}</p>
      <div class="log-formats">
        {FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            disabled={!isWhole || saving.busy}
            onClick={(): void => saving.run(() => save(format))}
          >
            {voice.say(text.formats[format])}
          </button>
        ))}
      </div>
    </section>
  );
}

/** `path` is the route of the log's public link, and `token` what it was when the log was opened. */
export function LinkCard({ path, token: first }: { readonly path: string; readonly token?: string }): JSX.Element {
  const voice = useVoice();
  const [token, setToken] = useState(first);
  const { busy, error, run } = useAction();
  const send = (method: string): void =>
    run(async (call) => setToken((await call<{ token?: string }>(method, path)).token));
  const link = token && new URL(linkTo("logs", new URLSearchParams({ link: token })), location.href).href;
  return (
    <section class="card stack">
      <h3>{voice.say(text.publicLink)}</h3>
      <p class="muted">{voice.say(text.aboutLink)}</p>
      {link && <input type="text" readOnly aria-label={voice.say(text.publicLink)} value={link} />}
      <div class="row wrap">
        {link && <CopyButton text={link} label={voice.say(text.copy)} />}
        <button
          type="button"
          class={link ? "" : "primary"}
          disabled={busy}
          onClick={(): void => send(link ? "DELETE" : "POST")}
        >
          {voice.say(link ? text.withdraw : text.makeLink)}
        </button>
      </div>
      <Alert>{error}</Alert>
    </section>
  );
}
