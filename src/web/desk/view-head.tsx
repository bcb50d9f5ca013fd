import type { ComponentChildren, JSX } from "preact";
import "./view-head.css";

interface ViewHeadProps {
  /** The list that it was opened from. */
  readonly back?: { readonly href: string; readonly label: string };
  readonly title: ComponentChildren;
  readonly about?: ComponentChildren;
  /** The bar that chooses among its views. */
  readonly children?: ComponentChildren;
}

/** The top of an open card, log or table. */
export function ViewHead({ back, title, about, children }: ViewHeadProps): JSX.Element {
  return (
    <header class="view-head">
      {back && (
        <a class="button quiet back" href={back.href}>
          <svg viewBox="0 0 20 20" role="img" aria-label={back.label}>
            <path d="M12.5 4l-6 6 6 6" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
          </svg>
        </a>
      )}
      <div class="view-title">
        {title}
        {about && <p class="about">{about}</p>}
      </div>
      {children}
    </header>
  );
}
