import { create } from 'zustand';
import { nextTask } from '../worker/nextTask.ts';
import { tellFailure } from '../workspace/messages.ts';
import { dayState, shownDay } from '../workspace/workspace.ts';
import { download } from './download.ts';

/** What a long export is given, to stay in touch with the page. */
export interface ExportJob {
  /** Lets the page respond, reports the share done if given, and throws once the export is called off. */
  breathe: (done?: number) => Promise<void>;
}

interface RunningExport {
  label: string;
  done?: number;
  secondsLeft?: number;
  cancel: () => void;
}

/** Before then, the pace says little. */
const FIRST_ESTIMATE_SECONDS = 1.5;

export const useRunningExport = create<RunningExport | null>(() => null);

/** Makes a file, with progress and a way to cancel, and downloads it. */
export async function runExport(
  label: string,
  make: (job: ExportJob) => Promise<File>,
): Promise<void> {
  const calledOff = new AbortController();
  const { signal } = calledOff;
  // The page is free at once, while the work stops at its next breath.
  signal.onabort = () => useRunningExport.setState(null, true);
  const shown = shownResult();
  const start = performance.now();
  const breathe = async (done?: number): Promise<void> => {
    await nextTask();
    signal.throwIfAborted();
    if (shownResult() !== shown) throw new Error('The export stopped because the input changed.');
    if (done === undefined) return;
    const seconds = (performance.now() - start) / 1000;
    const isKnown = seconds > FIRST_ESTIMATE_SECONDS && done > 0;
    useRunningExport.setState({
      done,
      secondsLeft: isKnown ? seconds / done - seconds : undefined,
    });
  };
  useRunningExport.setState({ label, cancel: () => calledOff.abort() }, true);
  try {
    await breathe();
    const file = await make({ breathe });
    if (!signal.aborted) download(file);
  } catch (error) {
    if (!signal.aborted) tellFailure(error);
  }
  calledOff.abort();
}

function shownResult(): unknown {
  return dayState(shownDay()).solved?.result;
}
