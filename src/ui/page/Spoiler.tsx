import type { ReactNode } from 'react';
import type { Part } from '../../core/debug/mistake.ts';
import { useIsHidden } from './hiddenAnswers.ts';

/** A number that gives an answer away. While that answer is hidden, it is not in the page at all. */
export function Spoiler({ part, children }: { part: Part; children: ReactNode }): ReactNode {
  return useIsHidden(part) ? <Cover /> : children;
}

export function Cover(): ReactNode {
  return <span className="cover" role="img" aria-label="Hidden" />;
}
