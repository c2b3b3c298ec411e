import type { ReactNode } from 'react';
import { LONG_TEXT } from '../../../workspace/revision.ts';
import { formatNumber } from '../../../core/words.ts';

interface OutputBoxProps {
  value: string;
  placeholder: string;
  onChange: (value: string) => void;
}

export function OutputBox({ value, placeholder, onChange }: OutputBoxProps): ReactNode {
  const tooLong = value.length > LONG_TEXT;
  return (
    <textarea
      aria-label="Your program’s output"
      rows={8}
      wrap="off"
      spellCheck={false}
      value={tooLong ? '' : value}
      placeholder={
        tooLong ? `${formatNumber(value.length)} characters, ready to compare.` : placeholder
      }
      onChange={({ target }) => onChange(target.value)}
      onPaste={(event) => {
        const pasted = event.clipboardData.getData('text/plain');
        if (pasted.length <= LONG_TEXT) return;
        event.preventDefault();
        onChange(pasted);
      }}
    />
  );
}
