import type { JSX } from "preact";

interface SelectProps {
  readonly label: string;
  readonly options: readonly (readonly [value: string, name: string])[];
  readonly chosen: string | undefined;
  onChoose(value: string): void;
}

export function Select({ label, options, chosen, onChoose }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <select value={chosen} onChange={(event): void => onChoose(event.currentTarget.value)}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly secret?: boolean;
  onType(value: string): void;
}

export function TextField({ label, secret, onType, ...rest }: TextFieldProps): JSX.Element {
  const kind = secret ? ({ type: "password", autocomplete: "new-password" } as const) : ({ type: "text" } as const);
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input {...kind} {...rest} onInput={(event): void => onType(event.currentTarget.value)} />
    </label>
  );
}

interface TextAreaProps extends Omit<TextFieldProps, "secret"> {
  readonly rows: number;
}

export function TextArea({ label, onType, ...rest }: TextAreaProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <textarea {...rest} onInput={(event): void => onType(event.currentTarget.value)} />
    </label>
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
