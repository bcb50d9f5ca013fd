import type { ComponentChildren, JSX } from "preact";

interface FormProps {
  readonly class: string;
  readonly children: ComponentChildren;
  onSend(): void;
}

/** A form that goes nowhere: Enter, or its submit button, calls `onSend`. */
export function Form({ onSend, ...rest }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSend();
  };
  return <form {...rest} noValidate onSubmit={submit} />;
}
