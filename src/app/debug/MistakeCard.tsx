import type { ReactNode } from 'react';
import type { NamedMistake } from '../../core/debug/mistake.ts';

interface MistakeCardProps {
  mistake: NamedMistake;
  /** Why it is suspected, or why that may be chance. */
  evidence?: string;
  isWeak: boolean;
  children?: ReactNode;
}

export function MistakeCard({ mistake, evidence, isWeak, children }: MistakeCardProps): ReactNode {
  const { title, how, explanation, fix } = mistake;
  return (
    <article className="mistake card flow" aria-label={title}>
      <header>
        <p className="eyebrow">{isWeak ? 'Possible mistake' : 'Likely mistake'}</p>
        <h3>{title}</h3>
        {how && <p className="muted small">In this form: {how}</p>}
      </header>
      <p>{explanation}</p>
      <p>
        <strong>Fix:</strong> {fix}
      </p>
      {evidence && (
        <p className="muted small">
          {isWeak && <strong>Weak evidence. </strong>}
          {evidence}
        </p>
      )}
      {children}
    </article>
  );
}
