import type { JSX } from "preact";
import type { Report } from "../../api/desk/table/shapes.ts";
import type { Loaded } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { tableText as text } from "./messages.ts";

export interface ViewProps {
  /** Where the view's own routes are, under `/api`. */
  readonly path: string;
}

interface AwaitedProps<Answer> {
  readonly loaded: Loaded<Answer>;
  children(answer: Answer): JSX.Element;
}

/** The last answer stays on screen under a later failure, so that nothing being typed is lost with it. */
export function Awaited<Answer>({ loaded: { answer, error, reload }, children }: AwaitedProps<Answer>): JSX.Element {
  const voice = useVoice();
  return (
    <>
      {error && (
        <p class="notice bad" role="alert">
          {error.message}{" "}
          <button type="button" onClick={reload}>
            {voice.say(text.retry)}
          </button>
        </p>
      )}
      {answer === undefined ? !error && <p class="muted">{voice.say(pageText.loading)}</p> : children(answer)}
    </>
  );
}

interface OutcomeProps {
  readonly report?: Report;
  readonly error?: string;
}

/** What came of the last thing done, read out when it changes. */
export function Outcome({ report, error }: OutcomeProps): JSX.Element {
  return (
    <div class="stack outcome" role="status">
      {error !== undefined && <p class="notice bad">{error}</p>}
      {error === undefined && report && <p class="notice good">{report.text}</p>}
      {error === undefined && report && report.warnings.length > 0 && (
        <p class="notice">{report.warnings.join("\n")}</p>
      )}
    </div>
  );
}

interface SearchProps {
  readonly label: string;
  readonly value: string;
  onSearch(value: string): void;
}

export function Search({ label, value, onSearch }: SearchProps): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }): void => onSearch(currentTarget.value)}
    />
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly disabled: boolean;
  onChoose(files: File[]): void;
}

export function FileButton({ label, onChoose, ...rest }: FileButtonProps): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (files.length > 0) onChoose(files);
  };
  return (
    <label class="button file-button">
      {label}
      <input type="file" {...rest} onChange={({ currentTarget }): void => choose(currentTarget)} />
    </label>
  );
}
