import type { Remote } from 'comlink';
import { useCallback, useSyncExternalStore } from 'react';
import { tellFailure } from '../../workspace/messages.ts';
import { viewRunner } from '../../worker/viewRunner.ts';
import type { ViewsApi } from '../../worker/views.worker.ts';

const QUICK_SIZE = 10_000;

/** Something that a view computes from a result, here or in the worker. */
export interface Derivation<Input, Output> {
  here(input: Input): Output;
  there(api: Remote<ViewsApi>, input: Input): Promise<Output>;
  /** By default an input is the same only as itself. */
  isSame?(one: Input, other: Input): boolean;
  /** Up to this size it takes a few milliseconds, so the main thread does it. */
  quickSize?: number;
}

/** One derivation of one input, shared by the components that show it. */
interface Request<Input = unknown, Output = unknown> {
  derivation: Derivation<Input, Output>;
  input: Input;
  output?: Output;
  state: 'resting' | 'due' | 'started';
  listeners: Set<() => void>;
}

let requests: Request[] = [];
let working = false;

/**
 * Computes at once for a small input. For a large one it is `undefined` until the worker is done,
 * which starts once the input has stayed the same for `delay` milliseconds.
 */
export function useDerived<Input, Output>(
  derivation: Derivation<Input, Output>,
  input: Input | undefined,
  size: number,
  delay = 0,
): Output | undefined {
  const request = input === undefined ? undefined : requestFor(derivation, input, size);
  const subscribe = useCallback(
    (listener: () => void) => (request ? watch(request, listener, delay) : () => {}),
    [request, delay],
  );
  return useSyncExternalStore(subscribe, () => request?.output);
}

function requestFor<Input, Output>(
  derivation: Derivation<Input, Output>,
  input: Input,
  size: number,
): Request<Input, Output> {
  const known = requests
    .filter((each): each is Request<Input, Output> => each.derivation === derivation)
    .find((each) => derivation.isSame?.(each.input, input) ?? each.input === input);
  if (known) return known;
  const output = size <= (derivation.quickSize ?? QUICK_SIZE) ? derivation.here(input) : undefined;
  const request = {
    derivation,
    input,
    output,
    state: 'resting' as const,
    listeners: new Set<never>(),
  };
  requests.push(request);
  return request;
}

function watch(request: Request, listener: () => void, delay: number): () => void {
  if (!requests.includes(request)) requests.push(request);
  request.listeners.add(listener);
  const timer = setTimeout(() => {
    if (request.output !== undefined || request.state !== 'resting') return;
    request.state = 'due';
    void workThroughRequests();
  }, delay);
  return () => {
    clearTimeout(timer);
    request.listeners.delete(listener);
    // Later, since another component may take the request over in the same commit.
    queueMicrotask(() => (requests = requests.filter(({ listeners }) => listeners.size > 0)));
  };
}

async function workThroughRequests(): Promise<void> {
  const request = requests.find(({ state }) => state === 'due');
  if (working || !request) return;
  working = true;
  request.state = 'started';
  const { derivation, input } = request;
  request.output = await viewRunner.run((api) => derivation.there(api, input)).catch(tellFailure);
  for (const listener of request.listeners) listener();
  working = false;
  return workThroughRequests();
}
