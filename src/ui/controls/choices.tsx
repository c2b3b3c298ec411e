import { useId, type ReactNode } from 'react';

export interface ChoiceProps<Value extends string | number, Label = string> {
  label: string;
  /** `name` is what a screen reader says, where the label is a symbol. */
  options: readonly { value: Value; label: Label; name?: string }[];
  /** `null` leaves every option unchosen. */
  value: Value | null;
  onChange: (value: Value) => void;
}

/** Radio buttons in one bar, for a few options that should all be seen. */
export function Segmented<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value, ReactNode>): ReactNode {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            aria-label={option.name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <span className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </span>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
