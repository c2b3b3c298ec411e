import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import { tellFailure } from '../workspace/messages.ts';
import { createViewRunner } from '../worker/viewRunner.ts';
import type { ViewsApi } from '../worker/views.worker.ts';

/** Up to this many bricks and supports, a layout or a sort is quick enough for the main thread. */
const QUICK_SIZE = 10_000;

const runner = createViewRunner();

/** One computation, to run here or in the worker. */
export interface Derivation<Input, Output> {
  here(input: Input): Output;
  there(api: Remote<ViewsApi>, input: Input): Promise<Output>;
}

/** Computes at once for a small stack. For a large one it is `undefined` until the worker is done. */
export function useDerived<Input, Output>(
  derivation: Derivation<Input, Output>,
  input: Input,
  size: number,
): Output | undefined {
  const quick = size <= QUICK_SIZE;
  const now = useMemo(
    () => (quick ? derivation.here(input) : undefined),
    [derivation, input, quick],
  );
  const [late, setLate] = useState<{ derivation: unknown; input: Input; output?: Output }>();
  useEffect(() => {
    if (quick) return undefined;
    runner
      .run((api) => derivation.there(api, input))
      .then((output) => setLate({ derivation, input, output }), tellFailure);
    return () => runner.abandon();
  }, [derivation, input, quick]);
  return now ?? (late?.input === input && late.derivation === derivation ? late.output : undefined);
}
