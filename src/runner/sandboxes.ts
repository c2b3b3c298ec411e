// One sandbox for each language stays open between hunts, since Python takes seconds to start.
import { transfer } from 'comlink';
import { fetchRuntime, RUNTIMES, type RuntimeName } from './runtimes.ts';
import { Sandbox } from './Sandbox.ts';

/** `fraction` runs from 0 to 1, where it is known. */
export type ShowProgress = (fraction: number | undefined, doing: string) => void;

/** A slow phone needs a good part of this to compile Python. */
export const START_SECONDS = 120;

const PING_SECONDS = 3;

const idle = new Map<RuntimeName, Sandbox>();

/** The caller has the sandbox to itself until `giveBack`. */
export async function takeSandbox(
  name: RuntimeName,
  signal: AbortSignal,
  report: ShowProgress,
): Promise<Sandbox> {
  const kept = idle.get(name);
  idle.delete(name);
  if (kept && (await isAlive(kept))) return kept;

  const { script, urls } = RUNTIMES[name];
  const [source, files] = await Promise.all([
    script(),
    fetchRuntime(urls, signal, (fraction) => report(fraction, `Loading ${name}`)),
  ]).catch((cause: Error) => {
    throw new Error(
      `${name} could not be loaded. Its first use needs a connection. (${cause.message})`,
    );
  });
  signal.throwIfAborted();
  report(undefined, `Starting ${name}`);
  const sandbox = new Sandbox(source.default);
  try {
    await sandbox.ask(
      (runtime) => runtime.start(transfer(files, Object.values(files))),
      START_SECONDS,
    );
  } catch (error) {
    sandbox.close();
    throw error;
  }
  return sandbox;
}

/** The browser ends a hidden frame's process without a word, as when memory is short. */
function isAlive(sandbox: Sandbox): Promise<boolean> {
  return sandbox
    .ask((runtime) => runtime.ping(), PING_SECONDS)
    .then(
      () => true,
      () => false,
    );
}

export function giveBack(name: RuntimeName, sandbox: Sandbox): void {
  if (!sandbox.isOpen) return;
  idle.get(name)?.close();
  idle.set(name, sandbox);
}
