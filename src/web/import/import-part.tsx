import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Contents } from "../../features/sheet/index.ts";
import { useVoice } from "../shell/preferences.ts";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import type { Stored } from "./destination.tsx";
import { importPageText as text } from "./messages.ts";
import type { Brought, Preview } from "./reading.ts";
import "./import.css";

interface Request {
  readonly brought: Brought;
  readonly game?: string;
}

type Result =
  | { readonly request: Request; readonly problem: string }
  | { readonly request: Request; readonly contents: Contents; readonly Preview: typeof Preview };

/** The games' rules and the readers load with the first file, and not with the part. */
function useReading(request: Request | undefined): Result | undefined {
  const voice = useVoice();
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    if (request === undefined) return undefined;
    let wanted = true;
    import("./reading.ts")
      .then(async ({ read, Preview }): Promise<Result> => {
        const contents = await read(request.brought, request.game, voice);
        return typeof contents === "string" ? { request, problem: contents } : { request, contents, Preview };
      })
      .catch((): Result => ({ request, problem: voice.say(text.unopened) }))
      .then((found) => wanted && setResult(found));
    return (): void => {
      wanted = false;
    };
  }, [request, voice]);
  return result?.request.brought === request?.brought ? result : undefined;
}

function FilePicker({ onFiles }: { onFiles(files: File[]): void }): JSX.Element {
  const voice = useVoice();
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) onFiles([...files]);
  };
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
  };
  const drop = (event: DragEvent): void => {
    hover(event);
    take(event.dataTransfer?.files);
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    take(input.files);
    // The same file may be chosen again once it has been mended.
    input.value = "";
  };
  return (
    <label class={isOver ? "drop-zone over" : "drop-zone"} onDragOver={hover} onDragLeave={hover} onDrop={drop}>
      <input type="file" multiple aria-label={voice.say(text.choose)} onChange={choose} />
      <span class="button primary">{voice.say(text.choose)}</span>
      <span class="muted drop-hint">{voice.say(text.drop)}</span>
    </label>
  );
}

export function ImportPart(): JSX.Element {
  const voice = useVoice();
  const [pasted, setPasted] = useState("");
  const [request, setRequest] = useState<Request>();
  const [done, setDone] = useState<Stored>();
  const result = useReading(request);
  const bring = (brought: Brought): void => {
    setDone(undefined);
    setRequest({ brought });
  };
  const finish = (stored: Stored): void => {
    setDone(stored);
    setPasted("");
    setRequest(undefined);
    scrollTo(0, 0);
  };
  if (result !== undefined && "contents" in result) {
    return (
      <result.Preview
        contents={result.contents}
        origin={result.request.brought.map(({ name }) => name).join(", ")}
        onGame={(game): void => setRequest({ ...result.request, game })}
        onBack={(): void => setRequest(undefined)}
        onStored={finish}
      />
    );
  }
  return (
    <div class="import stack">
      <div role="status" class="import-status">
        {request && !result && <p class="notice">{voice.say(text.reading)}</p>}
        {done && (
          <div class="notice good stack">
            <p>{done.lines.join("\n")}</p>
            <a href={done.link}>{done.label}</a>
          </div>
        )}
      </div>
      {result && <Alert>{result.problem}</Alert>}
      <div class="import-ways">
        <div class="card stack">
          <FilePicker onFiles={bring} />
          <p class="muted">{voice.say(text.kinds)}</p>
        </div>
        <Form class="card stack" onSend={(): void => bring([{ name: voice.say(text.pasted), content: pasted }])}>
          <label class="field">
            <span class="field-name">{voice.say(text.paste)}</span>
            <textarea
              rows={5}
              value={pasted}
              placeholder={voice.say(text.example)}
              spellcheck={false}
              onInput={(event): void => setPasted(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="primary" disabled={pasted.trim() === ""}>
            {voice.say(text.read)}
          </button>
        </Form>
      </div>
    </div>
  );
}
