import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { commandLineFor } from '../../../runner/command.ts';
import type { Program } from '../../../runner/program.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { copyText } from '../../../ui/controls/clipboard.ts';

export function TerminalCommand({ program }: { program: Program }): ReactNode {
  const command = commandLineFor(program);
  return (
    <>
      <p>
        The same search runs in a terminal, for any language and any package. In your program’s
        folder:
      </p>
      <div className="command">
        <pre>{command}</pre>
        <Button icon={Copy} onClick={() => void copyText(command, 'Copied the command.')}>
          Copy command
        </Button>
      </div>
      <p className="muted small">
        To get the command, run <code>npm install</code> and <code>npm link</code> in a clone of
        Beams &amp; Bricks.
      </p>
    </>
  );
}
