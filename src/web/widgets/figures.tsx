import type { JSX } from "preact";
import { clip } from "../../text/clip.ts";

export type Figure = readonly [name: string, value: string, aside?: string];

interface FiguresProps {
  readonly series: number;
  readonly expression: string;
  readonly figures: readonly Figure[];
  readonly notes: readonly string[];
}

const LONGEST_NAME = 28;

/** An expression, short enough for a legend or a column's heading. */
export function seriesName(expression: string): string {
  return clip(expression, LONGEST_NAME);
}

/** The headline numbers of one series. */
export function Figures({ series, expression, figures, notes }: FiguresProps): JSX.Element {
  return (
    <section class={`figures series-${series}`} aria-label={expression}>
      <code>{seriesName(expression)}</code>
      <dl>
        {figures.map(([name, value, aside]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
            {aside && <dd class="muted">{aside}</dd>}
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </section>
  );
}
