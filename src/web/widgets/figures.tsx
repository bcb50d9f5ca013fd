import type { JSX } from "preact";
import { withSeparators } from "./separators.ts";

export type Figure = readonly [name: string, value: string, aside?: string];

interface FiguresProps {
  readonly series: number;
  readonly expression: string;
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

export function FigureList(props: { readonly figures: readonly Figure[]; readonly class?: string }): JSX.Element {
  return (
    <dl class={props.class}>
      {props.figures.map(([name, value, aside]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{withSeparators(value)}</dd>
          {aside && <dd class="muted">{withSeparators(aside)}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** The headline numbers of one series. */
export function Figures({ series, expression, figures, notes }: FiguresProps): JSX.Element {
  return (
    <div class={`figures series-${series}`}>
      <code>{expression}</code>
      <FigureList figures={figures} />
      {notes.map((note) => (
        <p key={note} class="muted">
          {withSeparators(note)}
        </p>
      ))}
    </div>
  );
}
