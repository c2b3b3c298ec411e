import { use } from 'react';

export interface OnDemand<Module> {
  /** Fetches it ahead. A failure is left for `use` to report. */
  prefetch: () => void;
  /** In a component: suspends until it is there. */
  use: () => Module;
}

/** Script that loads later. Unlike `lazy`, which always suspends once, it is instant when prefetched. */
export function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  let loading: Promise<Module> | undefined;
  const start = (): Promise<Module> =>
    (loading ??= load().then((value) => {
      // React reads a promise so marked at once. Skipping `use` instead would upset later hooks.
      void Object.assign(loading!, { status: 'fulfilled', value });
      return value;
    }));
  return {
    prefetch: () => void start().catch(() => (loading = undefined)),
    use: function useModule() {
      return use(start());
    },
  };
}

export function alreadyLoaded<Module>(module: Module): OnDemand<Module> {
  return { prefetch() {}, use: () => module };
}
