import type { ReactNode } from 'react';
import type { Day } from '../../../core/days.ts';
import { Disclosure } from '../../../ui/controls/Disclosure.tsx';
import { helpFor } from '../dayHelp.ts';

export function PrintingHelp({ day }: { day: Day }): ReactNode {
  return (
    <Disclosure title="Lines that print output to compare">
      <p className="muted">Add these to your program, with your own names in them.</p>
      {helpFor(day).outputs.map(({ label, python, javascript }) => (
        <div key={label} className="example">
          <strong>{label}</strong>
          <pre>{`# Python\n${python}`}</pre>
          <pre>{`// JavaScript\n${javascript}`}</pre>
        </div>
      ))}
    </Disclosure>
  );
}
