import type { ReactNode } from 'react';
import { formatNumber } from '../../ui/format.ts';

/** Laying out more characters than this would hold up the page. */
const LONGEST_SHOWN = 100_000;

interface OutputBoxProps {
  value: string;
  placeholder: string;
  onChange: (value: string) => void;
}

export function OutputBox({ value, placeholder, onChange }: OutputBoxProps): ReactNode {
  const tooLong = value.length > LONGEST_SHOWN;
  return (
    <textarea
      aria-label="Your program’s output"
      rows={4}
      wrap="off"
      spellCheck={false}
      value={tooLong ? '' : value}
      placeholder={
        tooLong ? `${formatNumber(value.length)} characters, ready to compare.` : placeholder
      }
      onChange={({ target }) => onChange(target.value)}
      onPaste={(event) => {
        const pasted = event.clipboardData.getData('text/plain');
        if (pasted.length <= LONGEST_SHOWN) return;
        event.preventDefault();
        onChange(pasted);
      }}
    />
  );
}
