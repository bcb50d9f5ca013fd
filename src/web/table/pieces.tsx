import type { JSX } from "preact";
import type { Report } from "../../api/desk/table/shapes.ts";

export interface ViewProps {
  /** Where the view's own routes are, under `/api`. */
  readonly path: string;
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
