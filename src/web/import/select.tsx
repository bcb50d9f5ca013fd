import type { JSX } from "preact";

interface SelectProps {
  readonly label: string;
  readonly options: readonly (readonly [value: string, name: string])[];
  readonly chosen: string;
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
