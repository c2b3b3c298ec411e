import { useEffect, useRef, type ReactNode } from 'react';

/** The outcome of a question. It scrolls into view with room for the details that follow it. */
export function VerdictLine({ label, text }: { label: string; text?: string }): ReactNode {
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (text) output.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <output ref={output} aria-label={label} className="verdict">
      {text}
    </output>
  );
}
