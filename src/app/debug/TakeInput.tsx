import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../export/download.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyText } from '../../ui/controls/clipboard.ts';

/** Copies a tiny input, or saves it where its bytes matter: an editor would change them on a paste. */
export function TakeInput({ text, asFile }: { text: string; asFile: boolean }): ReactNode {
  return asFile ? (
    <Button
      icon={Download}
      onClick={() => download(new File([text], 'tiny.txt', { type: 'text/plain' }))}
    >
      Download input
    </Button>
  ) : (
    <Button icon={Copy} onClick={() => void copyText(text, 'Copied the tiny input.')}>
      Copy input
    </Button>
  );
}
