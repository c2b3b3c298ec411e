import type { ReactNode } from 'react';
import { useRunningExport } from '../job.ts';
import { Progress } from '../../ui/controls/Progress.tsx';

function holdOpen(dialog: HTMLDialogElement | null): () => void {
  dialog?.showModal();
  return () => dialog?.close();
}

/** Modal, because an export draws the live view, which must hold still meanwhile. */
export function ExportProgress(): ReactNode {
  const running = useRunningExport();
  if (!running) return null;
  return (
    <dialog
      ref={holdOpen}
      className="floating export-progress"
      aria-label="Export in progress"
      onCancel={running.cancel}
    >
      <Progress label={running.label} value={running.progress} onCancel={running.cancel} />
    </dialog>
  );
}
