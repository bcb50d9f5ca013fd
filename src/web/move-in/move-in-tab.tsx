import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { Alert } from "../widgets/notices.tsx";
import { moveInText } from "./messages.ts";
import { MoveView } from "./move-view.tsx";
import { useBackup } from "./use-backup.ts";
import "./move-in.css";

function Opened({ file }: { file: File }): JSX.Element {
  const voice = useVoice();
  const { preview, error, items } = useBackup(file);
  if (preview !== undefined) return <MoveView name={file.name} preview={preview} items={items} />;
  return error === undefined ? (
    <p role="status">{voice.say(moveInText.reading, { name: file.name })}</p>
  ) : (
    <Alert>{error}</Alert>
  );
}

export function MoveInTab(): JSX.Element {
  const voice = useVoice();
  const [chosen, setChosen] = useState<{ file: File; number: number }>();
  const choose = (file: File | undefined): void => file && setChosen({ file, number: (chosen?.number ?? 0) + 1 });
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    choose(event.dataTransfer?.files[0]);
  };
  return (
    <div class="move-in stack">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the field in it does the same without a pointer */}
      <section class="card stack move-drop" onDragOver={(event): void => event.preventDefault()} onDrop={drop}>
        <h2>{voice.say(moveInText.title)}</h2>
        <p class="muted">{voice.say(moveInText.about)}</p>
        <label class="field">
          <span class="field-name">{voice.say(moveInText.file)}</span>
          {/* Choosing the same file again fires no change unless the field is emptied first. */}
          <input
            type="file"
            onClick={(event): void => void Object.assign(event.currentTarget, { value: "" })}
            onChange={(event): void => choose(event.currentTarget.files?.[0])}
          />
        </label>
      </section>
      {chosen && <Opened key={chosen.number} file={chosen.file} />}
    </div>
  );
}
