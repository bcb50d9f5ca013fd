import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly chosen: Value;
  onChoose(value: NoInfer<Value>): void;
}

/** Radio buttons, drawn as one bar. */
export function Choice<Value extends string>({ label, options, chosen, onChoose }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([value, name]) => (
        <label key={value}>
          <input type="radio" name={group} checked={value === chosen} onChange={(): void => onChoose(value)} />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}
