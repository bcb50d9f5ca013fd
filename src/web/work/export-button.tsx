import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { WorkFailure } from "./failure.tsx";
import type { Ending } from "./runner.ts";

interface ExportButtonProps {
  readonly label: string;
  readonly fileName: string;
  /** Runs the job that makes the file. */
  make(onFile: (file: Blob) => void): Promise<Ending>;
}

export function ExportButton({ label, fileName, make }: ExportButtonProps): JSX.Element {
  const voice = useVoice();
  const [state, setState] = useState<Ending | "working">("done");
  const start = async (): Promise<void> => {
    if (state === "working") return;
    setState("working");
    setState(await make((file) => download(fileName, file)));
  };
  return (
    <>
      <button type="button" aria-busy={state === "working"} onClick={start}>
        {state === "working" ? voice.say(pageText.working) : label}
      </button>
      {state === "failed" && <WorkFailure />}
    </>
  );
}
