import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { SAMPLE_NAMES } from '../../core/days.ts';
import { openFile, openSample, SAMPLE_TITLES } from '../../workspace/opening.ts';
import { useWorkspace } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';

export function OpenControls({ children }: { children?: ReactNode }): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div className="open-controls">
      <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
        Open file
      </Button>
      {children}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) openFile(target.files[0]);
          // Otherwise picking the same file again would be no change.
          target.value = '';
        }}
      />
      <div className="samples" role="group" aria-label="Samples">
        <span className="muted" aria-hidden>
          Samples
        </span>
        {SAMPLE_NAMES.map((name) => (
          <Button
            key={name}
            look="quiet"
            title="Open this sample"
            onClick={() => openSample(day, name)}
          >
            {SAMPLE_TITLES[name]}
          </Button>
        ))}
      </div>
    </div>
  );
}
