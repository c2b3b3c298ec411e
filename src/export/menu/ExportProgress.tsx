import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Progress } from '../../ui/controls/Progress.tsx';
import { countOf } from '../../core/words.ts';
import { useRunningExport } from '../job.ts';

/**
 * Modal, because an export draws the live view, which must hold still meanwhile. It is no `Dialog`,
 * since a stray click beside one closes it, which here would throw minutes of work away.
 */
export function ExportProgress({ onClosed }: { onClosed: () => void }): ReactNode {
  const running = useRunningExport();
  const dialog = useRef<HTMLDialogElement>(null);
  const isRunning = running !== null;
  useLayoutEffect(() => {
    if (isRunning) dialog.current!.showModal();
    else dialog.current!.close();
  }, [isRunning]);
  return (
    <dialog
      ref={dialog}
      className="floating dialog export-progress"
      aria-label="Export in progress"
      onCancel={running?.cancel}
      onClose={onClosed}
    >
      {running && (
        <>
          <Progress label={running.label} value={running.done} onCancel={running.cancel} />
          <p className="muted small">{describeTimeLeft(running.secondsLeft)}</p>
        </>
      )}
    </dialog>
  );
}

function describeTimeLeft(seconds?: number): string {
  if (seconds === undefined) return '';
  return seconds < 90
    ? `About ${countOf(Math.ceil(seconds), 'second')} left`
    : `About ${countOf(Math.round(seconds / 60), 'minute')} left`;
}
