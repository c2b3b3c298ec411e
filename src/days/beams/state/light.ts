import { create } from 'zustand';
import type { GridResult } from '../../../core/analyse.ts';
import { entryAt } from '../../../core/beams/entries.ts';
import { traceBeam, type Trace } from '../../../core/beams/trace.ts';
import { useBeamView } from './beamView.ts';
import { tellFailure } from '../../../workspace/messages.ts';
import { dayState, useWorkspace } from '../../../workspace/workspace.ts';
import { createViewRunner } from '../../../worker/viewRunner.ts';
import { usePointer } from './pointer.ts';
import { indexOfEntry } from './targets.ts';

/** A result and the traces that go with it. On a large grid it lags behind the view. */
export interface Light {
  inputId: string;
  result: GridResult;
  pinned: Trace;
  /** The beam under the pointer, if it is another. */
  preview?: Trace;
  /** Only while the colours compare with it. */
  part1?: Trace;
}

/** Up to this many tiles a trace takes a few milliseconds, so the main thread does it. */
const QUICK_TILES = 100_000;
/** A slow preview waits for the pointer to rest, so that it does not hold up a click. */
const REST_MILLISECONDS = 200;

export const useLight = create<Light | null>(() => null);

const tracer = createViewRunner();
let known: { result?: GridResult; traces: Map<number, Trace> } = { traces: new Map() };
let awaited: { entry: number; timer?: number } | undefined;

function refresh(): void {
  const { solved } = dayState(16);
  if (!solved) return;
  const { result } = solved;
  if (known.result !== result) {
    known = { result, traces: new Map() };
    stopWaiting();
  }
  const wanted = wantedEntries(result);
  const entries = Object.values(wanted).filter((entry) => entry !== undefined);
  for (const entry of known.traces.keys()) if (!entries.includes(entry)) known.traces.delete(entry);
  for (const entry of entries.filter((each) => !known.traces.has(each))) {
    if (result.grid.tiles.length > QUICK_TILES) {
      request(result, entry, entry === wanted.preview ? REST_MILLISECONDS : 0);
      break;
    }
    known.traces.set(entry, traceBeam(result.grid, entryAt(result.grid, entry)));
  }
  publish(solved.document.provenance.id, result, wanted);
}

/** In order of urgency. */
interface Wanted extends Record<string, number | undefined> {
  pinned: number;
  part1?: number;
  preview?: number;
}

function wantedEntries({ grid, entryScores }: GridResult): Wanted {
  const { entry, colour } = useBeamView.getState();
  const pinned = indexOfEntry(grid, entry);
  const pointed = usePointer.getState().target.entry ?? pinned;
  return {
    pinned,
    part1: colour === 'difference' ? indexOfEntry(grid, null) : undefined,
    preview: pointed !== pinned && pointed < entryScores.length ? pointed : undefined,
  };
}

function publish(inputId: string, result: GridResult, wanted: Wanted): void {
  const shown = useLight.getState();
  const [pinned, part1, preview] = [wanted.pinned, wanted.part1, wanted.preview].map((entry) =>
    known.traces.get(entry ?? -1),
  );
  if (!pinned) {
    // The last picture stays up while the next is traced, unless it is of another input.
    if (shown?.inputId !== inputId) useLight.setState(null, true);
  } else if (pinned !== shown?.pinned || part1 !== shown.part1 || preview !== shown.preview) {
    useLight.setState({ inputId, result, pinned, part1, preview }, true);
  }
}

function request({ grid }: GridResult, entry: number, delay: number): void {
  // A click on the awaited preview cuts its delay short, or else lets its trace run on.
  if (awaited?.entry === entry && (delay > 0 || awaited.timer === undefined)) return;
  stopWaiting();
  const run = async (): Promise<void> => {
    awaited = { entry };
    const trace = await tracer.run((api) => api.trace(grid, entryAt(grid, entry)));
    if (!trace) return;
    awaited = undefined;
    known.traces.set(entry, trace);
    refresh();
  };
  const start = (): void => {
    run().catch((error: unknown) => {
      awaited = undefined;
      tellFailure(error);
    });
  };
  if (delay > 0) awaited = { entry, timer: window.setTimeout(start, delay) };
  else start();
}

function stopWaiting(): void {
  clearTimeout(awaited?.timer);
  tracer.abandon();
  awaited = undefined;
}

for (const store of [useWorkspace, useBeamView, usePointer]) store.subscribe(refresh);
