import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../core/view.ts";
import type { Span } from "../../text/spans.ts";
import "./reply-view.css";

interface ViewCardProps {
  /** A reply's `wholeView`. */
  readonly view: View;
  /** Draws each stretch of text, for a page that sets some characters apart. */
  readonly drawText?: (text: string) => ComponentChildren;
}

function Marked({ mark, children }: Pick<Span, "mark"> & { readonly children: ComponentChildren }): JSX.Element {
  if (mark === undefined) return <>{children}</>;
  return mark === "dropped" ? <s>{children}</s> : <strong class={`mark-${mark}`}>{children}</strong>;
}

/** A reply's view, with the parts, marks and colours that Discord gives it. */
export function ViewCard({ view, drawText = (text): string => text }: ViewCardProps): JSX.Element {
  const { tone, lead, title, body, fields = [], notes } = view;
  return (
    <div class="view" data-tone={tone}>
      {lead && <p>{drawText(lead)}</p>}
      {title && <p class="view-title">{title}</p>}
      {body.length > 0 && (
        <p>
          {body.map(({ text, mark }, index) => (
            <Marked key={index} mark={mark}>
              {drawText(text)}
            </Marked>
          ))}
        </p>
      )}
      {fields.map(({ name, value }, index) => (
        <p key={index}>
          {name && <b class="view-field">{name}</b>}
          {drawText(value)}
        </p>
      ))}
      {notes && <p>{drawText(notes)}</p>}
    </div>
  );
}
