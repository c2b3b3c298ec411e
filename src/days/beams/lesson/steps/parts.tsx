import type { ReactNode } from 'react';
import { Segmented } from '../../../../ui/controls/choices.tsx';
import { Cover } from '../../../../ui/page/Spoiler.tsx';
import { formatNumber } from '../../../../core/words.ts';
import { stepAt } from '../../../../workspace/viewFields.ts';
import { useBeamLesson } from '../state.ts';

/** The timeline's whole step, for a readout. */
export function useStepsDone(length: number): number {
  return useBeamLesson(({ time }) => Math.floor(stepAt(time, length)));
}

interface FactProps {
  label: string;
  covered?: boolean;
  children: ReactNode;
}

/** A row of a `<dl className="facts">`. Its value changes too fast to be read aloud as it does. */
export function Fact({ label, covered, children }: FactProps): ReactNode {
  const value = typeof children === 'number' ? formatNumber(children) : children;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <output aria-label={label} aria-live="off">
          {covered ? <Cover /> : value}
        </output>
      </dd>
    </>
  );
}

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="facts lesson-facts">{children}</dl>;
}

const SIZES = [
  { value: 'small', label: 'Small' },
  { value: 'real', label: 'Real size' },
];

export function SizeChoice({ onChange }: { onChange: (realSize: boolean) => void }): ReactNode {
  const realSize = useBeamLesson((state) => state.realSize);
  return (
    <Segmented
      label="Grid"
      options={SIZES}
      value={realSize ? 'real' : 'small'}
      onChange={(size) => onChange(size === 'real')}
    />
  );
}
