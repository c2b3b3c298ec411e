import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Part } from '../../core/debug/mistake.ts';
import type { Day } from '../../core/samples.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyText } from '../../ui/controls/clipboard.ts';

export function FromProgram({ day, part }: { day: Day; part: Part }): ReactNode {
  const command = `beams-and-bricks shrink input.txt --part ${part} -- python3 day${day}.py {}`;
  return (
    <>
      <p className="muted">
        The surest way, for any language. This command runs your program again and again, cutting
        the input down while the answer stays wrong, until it is small enough to follow by hand.
      </p>
      <div className="example">
        <pre>{command}</pre>
        <div className="row">
          <Button icon={Copy} onClick={() => void copyText(command, 'Copied the command.')}>
            Copy command
          </Button>
        </div>
      </div>
      <p className="muted">
        Put your own command after <code>--</code>. It gets the input on standard input, or as a
        file in place of <code>{'{}'}</code>. Paste the result above to see what should happen.
      </p>
      <p className="muted small">
        To get the command, run <code>npm install</code> and <code>npm link</code> in a clone of
        Beams &amp; Bricks.
      </p>
    </>
  );
}
