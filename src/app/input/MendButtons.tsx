import type { ReactNode } from 'react';
import type { Mend } from '../../core/input/InputError.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { openMend } from '../../workspace/opening.ts';

/** Each opens its text in place of the damaged one, which Undo brings back. */
export function MendButtons({ mends = [] }: { mends?: Mend[] }): ReactNode {
  return mends.map(({ label, text }, index) => (
    <Button key={label} look={index === 0 ? 'primary' : 'plain'} onClick={() => openMend(text)}>
      {label}
    </Button>
  ));
}
