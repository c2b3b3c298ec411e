import type { ReactNode } from 'react';
import { Select, type ChoiceProps } from './choices.tsx';

const FINDINGS = { value: 'findings', label: 'Your output’s differences' } as const;

interface ColourChoiceProps<Colour extends string> extends Omit<ChoiceProps<Colour>, 'label'> {
  /** Whether a comparison has the colours. `onChange` should end it. */
  comparing: boolean;
}

/** The choice of colours. A comparison with the user's output takes them over until another is made. */
export function ColourChoice<Colour extends string>({
  options,
  value,
  onChange,
  comparing,
}: ColourChoiceProps<Colour>): ReactNode {
  return (
    <Select<Colour | typeof FINDINGS.value>
      label="Colour by"
      options={comparing ? [...options, FINDINGS] : options}
      value={comparing ? FINDINGS.value : value}
      onChange={(chosen) => {
        if (chosen !== FINDINGS.value) onChange(chosen);
      }}
    />
  );
}
