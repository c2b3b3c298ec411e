import { create } from 'zustand';
import { tellFailure } from '../workspace/messages.ts';
import { nextTask } from '../worker/nextTask.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { download } from './download.ts';

/** What a long export is given, to stay in touch with the page. */
export interface ExportJob {
  /** Lets the page respond, reports progress from 0 to 1, and throws once the export is called off. */
  breathe(progress?: number): Promise<void>;
}

interface RunningExport {
  label: string;
  progress?: number;
  cancel: () => void;
}

export const useRunningExport = create<RunningExport | null>(() => null);

/** Makes a file, with progress and a way to cancel, and downloads it. */
export async function runExport(
  label: string,
  make: (job: ExportJob) => Promise<File>,
): Promise<void> {
  const calledOff = new AbortController();
  const cancel = (): void => calledOff.abort();
  const shown = shownResult();
  const breathe = async (progress?: number): Promise<void> => {
    useRunningExport.setState({ label, progress, cancel }, true);
    await nextTask();
    calledOff.signal.throwIfAborted();
    if (shownResult() !== shown) throw new Error('The export stopped because the input changed.');
  };
  try {
    await breathe();
    const file = await make({ breathe });
    if (!calledOff.signal.aborted) download(file);
  } catch (error) {
    if (!calledOff.signal.aborted) tellFailure(error);
  }
  useRunningExport.setState(null, true);
}

function shownResult(): unknown {
  const { day, days } = useWorkspace.getState();
  return days[day].solved?.result;
}
