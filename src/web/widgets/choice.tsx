import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly label: string;
  /** Whether the label is shown, for options that do not explain themselves. */
  readonly captioned?: boolean;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly chosen: Value;
  onChoose(value: NoInfer<Value>): void;
}

/** Radio buttons, drawn as one bar. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, captioned, options, chosen, onChoose } = props;
  const group = useId();
  const bar = (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([value, name]) => (
        <label key={value}>
          <input type="radio" name={group} checked={value === chosen} onChange={(): void => onChoose(value)} />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
  if (!captioned) return bar;
  return (
    <div class="captioned">
      <span class="muted" aria-hidden="true">
        {label}
      </span>
      {bar}
    </div>
  );
}
