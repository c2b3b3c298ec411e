import type { ReactNode } from 'react';
import { clearFindings, useFindings } from '../../workspace/findings.ts';
import { Select, type ChoiceProps } from './choices.tsx';

const FINDINGS = { value: 'findings', label: 'Your output’s differences' } as const;

/** The choice of colours. A comparison with the user's output takes them over until another is made. */
export function ColourChoice<Colour extends string>({
  options,
  value,
  onChange,
}: Omit<ChoiceProps<Colour>, 'label'>): ReactNode {
  const comparing = useFindings(({ tiles, bricks }) => (tiles ?? bricks) !== null);
  return (
    <Select<Colour | typeof FINDINGS.value>
      label="Colour by"
      options={comparing ? [...options, FINDINGS] : options}
      value={comparing ? FINDINGS.value : value}
      onChange={(chosen) => {
        if (chosen === FINDINGS.value) return;
        clearFindings();
        onChange(chosen);
      }}
    />
  );
}
