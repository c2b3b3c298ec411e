import { useId, useState, type ReactNode } from 'react';

interface NumberFieldProps {
  label: string;
  /** Without one, the field is empty. */
  value?: number;
  min: number;
  max: number;
  step?: number;
  /** Called only with numbers that fit. A form around the field will not submit any other. */
  onChange: (value: number) => void;
}

export function NumberField({ label, value, onChange, ...range }: NumberFieldProps): ReactNode {
  const id = useId();
  /** What is being typed, which on the way may be empty or out of range. */
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  return (
    <span className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        value={typed && typed.value === value ? typed.text : (value ?? '')}
        onChange={({ target }) => {
          const { valid } = target.validity;
          setTyped({ text: target.value, value: valid ? target.valueAsNumber : value });
          if (valid) onChange(target.valueAsNumber);
        }}
        {...range}
      />
    </span>
  );
}
